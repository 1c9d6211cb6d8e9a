import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiGlyph} from 'a2ui-renderer/private';
import type {A2uiAccessibility} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {injectIconSet, neutralGlyph, pathGlyph} from './icon-set';

/** Draws an icon from path data, so that no font is fetched and no name is ever spelled out. */
@Component({
  selector: 'a2ui-icon',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './icon.scss',
  host: {
    '[attr.role]': 'accessibility().label ? "img" : null',
    '[attr.aria-label]': 'accessibility().label || null',
    '[attr.aria-description]': 'accessibility().description',
  },
  template: `
    @if (glyph(); as glyph) {
      <a2ui-glyph [glyph]="glyph" />
    }
    <span class="a2ui-icon-name" role="img" [attr.aria-label]="spokenName()"></span>
  `,
})
export class A2uiIcon {
  readonly name = input<string | {readonly svgPath: string}>('');
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly find = injectIconSet();
  private readonly labels = inject(A2UI_MATERIAL_LABELS);

  protected readonly glyph = computed(() => {
    const name = this.name();
    if (typeof name !== 'string') return pathGlyph(name.svgPath);
    // An empty name is data that has yet to arrive.
    return name ? (this.find(name) ?? neutralGlyph) : undefined;
  });

  protected readonly spokenName = computed(() => {
    const name = this.name();
    return this.labels.icon(typeof name === 'string' ? name : '');
  });

  constructor() {
    const node = inject(A2uiNode);
    effect(() => {
      if (this.glyph() !== neutralGlyph) return;
      node.warn(`There is no icon "${this.name()}". Add it with withIcons().`, 'name');
    });
  }
}
