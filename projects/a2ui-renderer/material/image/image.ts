import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import type {A2uiAccessibility} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {A2uiMediaPlaceholder} from '../media/media-placeholder';
import {MediaSource} from '../media/media-source';

/** Shows an image, or a placeholder of its size until it may load. */
@Component({
  selector: 'a2ui-image',
  imports: [A2uiMediaPlaceholder],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './image.scss',
  host: {
    '[attr.data-variant]': 'variant()',
    '[attr.data-fit]': 'fit()',
    '[class.a2ui-natural]': 'source.src() && !variant() && !fit()',
  },
  template: `
    @if (source.src(); as src) {
      <img
        loading="lazy"
        referrerpolicy="no-referrer"
        [alt]="alt()"
        [attr.aria-description]="accessibility().description"
        [src]="src"
        (error)="source.fail()"
      />
    } @else {
      <a2ui-media-placeholder
        [source]="source"
        [icon]="icon()"
        [description]="alt()"
        [loadLabel]="labels.loadImage"
        [brokenLabel]="labels.imageUnavailable"
      />
    }
  `,
})
export class A2uiImage {
  readonly url = input('');
  readonly description = input('');
  readonly fit = input<string>();
  readonly variant = input<string>();
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly source = new MediaSource(this.url);
  protected readonly alt = computed(() => this.accessibility().label || this.description());
  protected readonly icon = computed(() => {
    if (this.variant() === 'avatar') return 'person';
    return this.source.broken() ? 'brokenImage' : 'photo';
  });
}
