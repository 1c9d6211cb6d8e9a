import {ChangeDetectionStrategy, Component, effect, inject, resource, signal} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {loadColorVariables} from 'a2ui-renderer/material';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';

const appColor = '#005cbb';

/** Tries another colour for the app's theme, for as long as it is on the page. */
@Component({
  selector: 'rizz-theme-color',
  imports: [Icon, MatIconButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      align-items: center;
    }

    input {
      inline-size: 24px;
      block-size: 24px;
      margin: 8px;
      padding: 0;
      border: 0;
      border-radius: 50%;
      outline-offset: 2px;
      background: none;
      cursor: pointer;
    }

    input::-webkit-color-swatch-wrapper {
      padding: 0;
    }

    input::-webkit-color-swatch {
      border: 1px solid var(--mat-sys-outline);
      border-radius: 50%;
    }
  `,
  template: `
    @if (color()) {
      <button
        matIconButton
        [attr.aria-label]="strings.resetColor"
        [title]="strings.resetColor"
        (click)="color.set(undefined); picker.focus()"
      >
        <rizz-icon name="format_color_reset" />
      </button>
    }
    <input
      #picker
      type="color"
      [attr.aria-label]="strings.color"
      [title]="strings.color"
      [value]="color() ?? appColor"
      (input)="color.set(picker.value)"
    />
  `,
})
export class ThemeColor {
  protected readonly strings = inject(STRINGS).playground;
  protected readonly appColor = appColor;
  protected readonly color = signal<string | undefined>(undefined);

  constructor() {
    const variables = resource({
      params: this.color,
      loader: ({params}) => loadColorVariables(params),
      defaultValue: {},
    });
    // On the root, the colour reaches dialogs and pickers too.
    const {style} = document.documentElement;
    effect(onCleanup => {
      const entries = variables.hasValue() ? Object.entries(variables.value()) : [];
      for (const [name, value] of entries) style.setProperty(name, value);
      onCleanup(() => entries.forEach(([name]) => style.removeProperty(name)));
    });
  }
}
