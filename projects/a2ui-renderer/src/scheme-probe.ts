import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  output,
} from '@angular/core';

/**
 * Tells whether the host's theme is dark here, now and whenever that changes. `color-scheme` would
 * not do: the prebuilt dark themes leave it alone. So this reads the theme's background, and a
 * transition on that colour announces each change, whatever its cause.
 */
@Component({
  selector: 'a2ui-scheme-probe',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(transitionend)': 'measure()'},
  styles: `
    :host {
      position: absolute;
      forced-color-adjust: none;
      color: color-mix(in oklab, var(--mat-sys-background, Canvas) 100%, black);
      background-color: var(--mat-sys-background, Canvas);
      transition: background-color 1ms !important;
    }

    /* The theme may have changed while the surface was hidden. */
    @starting-style {
      :host {
        background-color: transparent;
      }
    }
  `,
  template: '',
})
export class A2uiSchemeProbe {
  readonly dark = output<boolean>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    afterNextRender({read: () => this.measure()});
  }

  protected measure(): void {
    const lightness = /^oklab\(([\d.]+)/.exec(getComputedStyle(this.host).color)?.[1];
    if (lightness) this.dark.emit(Number(lightness) < 0.6);
  }
}
