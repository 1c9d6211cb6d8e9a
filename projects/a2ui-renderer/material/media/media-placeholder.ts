import {NgTemplateOutlet} from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiGlyph} from 'a2ui-renderer/private';
import {ownSymbols} from '../icon/own-symbols.generated';
import {isInsideControl} from '../is-inside-control';
import type {MediaSource} from './media-source';

/** Fills the box of media that has not loaded. Where it could, this is the button that loads it. */
@Component({
  selector: 'a2ui-media-placeholder',
  imports: [A2uiGlyph, NgTemplateOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './media-placeholder.scss',
  template: `
    @if (canLoad()) {
      <button
        type="button"
        class="a2ui-media-face"
        [title]="name()"
        [attr.aria-label]="name()"
        (click)="source().allow()"
      >
        <ng-container [ngTemplateOutlet]="face" />
      </button>
    } @else {
      <span
        class="a2ui-media-face"
        [title]="name()"
        [attr.role]="name() ? 'img' : null"
        [attr.aria-label]="name() || null"
      >
        <ng-container [ngTemplateOutlet]="face" />
      </span>
    }
    <ng-template #face>
      <a2ui-glyph [glyph]="glyph()" />
      <span class="a2ui-media-words">
        <span class="a2ui-media-status">{{ status() }}</span>
        @if (source().host(); as host) {
          &ngsp;<span class="a2ui-media-host"
            ><bdi dir="ltr">{{ host }}</bdi></span
          >
        }
      </span>
    </ng-template>
  `,
})
export class A2uiMediaPlaceholder {
  readonly source = input.required<MediaSource>();
  readonly icon = input.required<keyof typeof ownSymbols>();
  readonly loadLabel = input.required<string>();
  readonly brokenLabel = input.required<string>();
  /** What the media shows. */
  readonly description = input('');

  private readonly nested = signal(false);

  protected readonly glyph = computed(() => ownSymbols[this.icon()]);
  protected readonly canLoad = computed(() => !!this.source().host() && !this.nested());
  protected readonly status = computed(() => {
    if (this.source().broken()) return this.brokenLabel();
    return this.canLoad() ? this.loadLabel() : '';
  });
  protected readonly name = computed(() => {
    const visible = `${this.status()} ${this.source().host() ?? ''}`.trim();
    return [visible, this.description()].filter(Boolean).join(': ');
  });

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterNextRender(() => this.nested.set(isInsideControl(host)));
  }
}
