import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DOCUMENT,
  effect,
  inject,
  input,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import {A2uiOutlet, A2uiSchemeProbe, type A2uiSurfaceRef} from 'a2ui-renderer';
import {lazyChunk} from 'a2ui-renderer/private';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {adoptVariables} from '../theme/adopt-variables';
import {fontFamilies} from '../theme/font-families';
import type {CssVariables} from '../theme/palette';
import {A2uiSurfaceTheme} from '../theme/surface-theme';
import {A2uiByline} from './byline';

const injectPalettes = /* @__PURE__ */ lazyChunk(() => import('../theme/palette'));

/** Gives a surface, and the overlays that it opens, the look that its agent asked for. */
@Component({
  selector: 'a2ui-frame',
  imports: [A2uiByline, A2uiOutlet, A2uiSchemeProbe],
  providers: [A2uiSurfaceTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './frame.scss',
  host: {'[style]': 'variables()'},
  template: `
    @if (color()) {
      <a2ui-scheme-probe (dark)="dark.set($event)" />
    }
    @if (styles().agentDisplayName; as name) {
      <a2ui-byline [name]="name" [iconUrl]="styles().iconUrl" />
    }
    <ng-container [a2uiOutlet]="root()" />
  `,
})
export class A2uiFrame {
  readonly root = input.required<A2uiChild>();
  readonly surface = input.required<A2uiSurfaceRef>();

  private readonly palettes = injectPalettes();

  protected readonly styles = computed(() => this.surface().styles());
  protected readonly color = computed(() => this.styles().primaryColor);
  protected readonly dark = signal<boolean | undefined>(undefined);

  private readonly palette = computed(() => {
    const color = this.color();
    return color ? this.palettes.read()?.paletteOf(color, this.dark()) : undefined;
  });

  protected readonly variables = computed((): CssVariables | undefined => {
    const font = fontFamilies(this.styles().font ?? '');
    return font ? {...this.palette(), '--a2ui-agent-font': `${font},`} : this.palette();
  });

  constructor() {
    const document = inject(DOCUMENT);
    const {panelClass} = inject(A2uiSurfaceTheme);

    effect(onCleanup => {
      const variables = this.variables();
      // A server has no adopted style sheets, and no overlays either.
      if (variables && document.adoptedStyleSheets) {
        onCleanup(adoptVariables(document, panelClass, variables));
      }
    });
  }
}
