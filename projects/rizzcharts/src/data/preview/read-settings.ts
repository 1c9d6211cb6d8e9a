import {ChangeDetectionStrategy, Component, computed, inject} from '@angular/core';
import {MatButton} from '@angular/material/button';
import type {Preview} from '../contract';
import {Draft} from '../draft';
import {injectWords} from '../words/words';
import {CurrencyMenu} from './currency-menu';
import {Menu} from './menu';

type Setting = keyof Preview['read'];

const encodings = ['utf-8', 'utf-16le', 'utf-16be', 'shift_jis', 'euc-jp', 'windows-1252'];
const wordedOptions = {
  dates: ['dmy', 'mdy', 'ymd'],
  decimal: ['point', 'comma'],
  discounts: ['included', 'subtract'],
  amounts: ['per_line', 'per_order'],
};

/** Menus for what holds for the whole file. */
@Component({
  selector: 'rizz-read-settings',
  imports: [CurrencyMenu, MatButton, Menu],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './read-settings.scss',
  template: `
    <div class="heading">
      <h3>{{ words.reading }}</h3>
      <button matButton disabledInteractive [disabled]="!draft.corrected()" (click)="reset()">
        {{ words.reset }}
      </button>
    </div>
    <div class="settings">
      @if (draft.preview()) {
        <div>
          <span class="hint" aria-hidden="true">{{ words.currency }}</span>
          <rizz-currency-menu [label]="words.currency" [value]="currency()" />
        </div>
      }
      @for (menu of menus(); track menu.setting) {
        <div>
          <span class="hint" aria-hidden="true">{{ words.settings[menu.setting] }}</span>
          <rizz-menu
            [label]="words.settings[menu.setting]"
            [placeholder]="words.choose"
            [items]="menu.items"
            [value]="menu.value"
            (picked)="choose(menu.setting, $event)"
          />
        </div>
      }
    </div>
  `,
})
export class ReadSettings {
  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);

  protected readonly currency = computed(
    () => this.draft.choices().currency ?? this.draft.preview()?.currency,
  );
  protected readonly menus = computed(() => {
    const preview = this.draft.preview();
    const values = {...preview?.read, ...this.draft.choices()};
    const sheets = preview?.sheets ?? [];
    const plain = (names: readonly string[]): {value: string; label: string}[] =>
      [...new Set(names)].map(value => ({value, label: value}));
    const menus = [
      sheets.length
        ? {setting: 'sheet' as Setting, items: plain(sheets)}
        : {setting: 'encoding' as Setting, items: plain(encodings.concat(values.encoding ?? []))},
      ...(Object.keys(wordedOptions) as (keyof typeof wordedOptions)[])
        .filter(setting => values[setting])
        .map(setting => ({
          setting,
          items: wordedOptions[setting].map(value => ({value, label: this.words.options[value]})),
        })),
    ];
    return menus.map(menu => ({...menu, value: values[menu.setting]}));
  });

  protected choose(setting: Setting, value: string): void {
    this.draft.choose({[setting]: value});
  }

  protected reset(): void {
    if (this.draft.corrected()) this.draft.reset();
  }
}
