import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {A2uiUrlPolicy} from 'a2ui-renderer';
import type {A2uiAccessibility} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {A2uiMediaPlaceholder} from '../media/media-placeholder';
import {MediaSource} from '../media/media-source';

/** Plays a video with the browser's controls, once it may load. */
@Component({
  selector: 'a2ui-video',
  imports: [A2uiMediaPlaceholder],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      position: relative;
      display: block;
      inline-size: 100%;
      max-block-size: 480px;
      aspect-ratio: 16 / 9;
      border-radius: var(--mat-sys-corner-medium);
    }
    :host > * {
      position: absolute;
      inset: 0;
    }
    video {
      inline-size: 100%;
      block-size: 100%;
      border-radius: inherit;
      background: black;
    }
  `,
  template: `
    @if (source.src(); as src) {
      <video
        controls
        playsinline
        [attr.preload]="source.preload()"
        [attr.aria-label]="accessibility().label"
        [attr.aria-description]="accessibility().description"
        [attr.poster]="poster()"
        [src]="src"
        (error)="source.fail()"
      ></video>
    } @else {
      <a2ui-media-placeholder
        [source]="source"
        [icon]="source.broken() ? 'videocamOff' : 'play'"
        [description]="accessibility().label ?? ''"
        [loadLabel]="labels.loadVideo"
        [brokenLabel]="labels.videoUnavailable"
      />
    }
  `,
})
export class A2uiVideo {
  readonly url = input('');
  readonly posterUrl = input('');
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly policy = inject(A2uiUrlPolicy);

  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly source = new MediaSource(this.url);

  // A click allows the video, not a second URL that the user was never shown.
  protected readonly poster = computed(() => {
    const media = this.posterUrl() ? this.policy.media(this.posterUrl()) : undefined;
    return media?.trusted ? media.url : undefined;
  });
}
