import {ChangeDetectionStrategy, Component, computed, inject} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {
  dateChoices,
  type ImportChoices,
  type Preview,
  type PreviewColumn,
  type Role,
} from '../contract';
import {Draft} from '../draft';
import {injectWords} from '../words/words';
import {CurrencyMenu} from './currency-menu';
import {Menu} from './menu';

type Setting = keyof Preview['read'];

const encodings = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'shift_jis',
  'euc-jp',
  'euc-kr',
  'gb18030',
  'windows-1250',
  'windows-1251',
  'windows-1252',
];
const wordedOptions = {
  dates: dateChoices,
  decimal: ['point', 'comma'],
  discounts: ['included', 'subtract'],
  amounts: ['per_line', 'per_order'],
};

/** The settings that can change how these columns are read. */
function settingsFor(columns: readonly PreviewColumn[]): (keyof typeof wordedOptions)[] {
  const having = (...roles: Role[]): PreviewColumn | undefined =>
    columns.find(({role}) => roles.includes(role));
  const matters = {
    // A date that starts with a whole year can be read in one way only.
    dates: having('date')?.samples.some(date => !/^\d{4}/.test(date)),
    decimal: having('amount', 'price'),
    discounts: having('discount', 'discount_rate'),
    amounts: having('order'),
  };
  return (Object.keys(matters) as (keyof typeof matters)[]).filter(setting => matters[setting]);
}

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
          <rizz-currency-menu [label]="words.currency" [value]="values().currency" />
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

  protected readonly values = computed((): ImportChoices => {
    const {read, currency} = this.draft.preview() ?? {};
    const settled = Object.entries({...read, currency}).filter(
      ([setting]) => !this.draft.offered().some(choices => setting in choices),
    );
    return {...Object.fromEntries(settled), ...this.draft.choices()};
  });
  protected readonly menus = computed(() => {
    const preview = this.draft.preview();
    const values = this.values();
    const sheets = preview?.sheets ?? [];
    const plain = (names: readonly string[]): {value: string; label: string}[] =>
      [...new Set(names)].map(value => ({value, label: value}));
    const menus = [
      sheets.length
        ? {setting: 'sheet' as Setting, items: plain(sheets)}
        : {setting: 'encoding' as Setting, items: plain(encodings.concat(values.encoding ?? []))},
      ...settingsFor(preview?.columns ?? []).map(setting => ({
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
