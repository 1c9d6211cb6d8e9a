import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import {A2uiSchemeProbe} from 'a2ui-renderer';
import type {A2uiAccessibility} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {A2uiMediaPlaceholder} from '../media/media-placeholder';
import {MediaSource} from '../media/media-source';

/** Plays a recording with the browser's controls, once it may load. */
@Component({
  selector: 'a2ui-audio-player',
  imports: [A2uiMediaPlaceholder, A2uiSchemeProbe],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 4px;
      inline-size: 100%;
    }
    .title {
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-label-medium);
      overflow-wrap: anywhere;
    }
    audio,
    a2ui-media-placeholder {
      inline-size: 100%;
      block-size: 54px;
      border-radius: 27px;
    }
  `,
  template: `
    @if (description()) {
      <span class="title">{{ description() }}</span>
    }
    @if (source.src(); as src) {
      <a2ui-scheme-probe (dark)="scheme.set($event ? 'dark' : 'light')" />
      <audio
        controls
        [attr.preload]="source.preload()"
        [style.color-scheme]="scheme()"
        [attr.aria-label]="name() || null"
        [attr.aria-description]="accessibility().description"
        [src]="src"
        (error)="source.fail()"
      ></audio>
    } @else {
      <a2ui-media-placeholder
        [source]="source"
        [icon]="source.broken() ? 'volumeOff' : 'play'"
        [description]="name()"
        [loadLabel]="labels.loadAudio"
        [brokenLabel]="labels.audioUnavailable"
      />
    }
  `,
})
export class A2uiAudioPlayer {
  readonly url = input('');
  readonly description = input('');
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly source = new MediaSource(this.url);
  protected readonly scheme = signal<'light' | 'dark' | undefined>(undefined);
  protected readonly name = computed(() => this.accessibility().label || this.description());
}
