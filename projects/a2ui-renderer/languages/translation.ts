// Types alone, so that a language brings no component into a bundle.
import type {A2UI_LABELS, A2uiLabels} from 'a2ui-renderer';
import type {A2UI_PAYMENT_LABELS} from 'a2ui-renderer/ap2';
import type {A2UI_BUSINESS_LABELS} from 'a2ui-renderer/business';
import type {A2UI_CHART_LABELS} from 'a2ui-renderer/charts';
import type {A2UI_CHAT_LABELS} from 'a2ui-renderer/chat';
import type {A2UI_INSPECTOR_LABELS} from 'a2ui-renderer/inspector';
import type {A2UI_MAP_LABELS} from 'a2ui-renderer/maps';
import type {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import type {A2UI_TABLE_LABELS} from 'a2ui-renderer/table';
import type {A2uiTransportLabels} from 'a2ui-renderer/transport';

type LabelsOf<Token> = Token extends A2uiLabels<infer Labels> ? Labels : never;

/** Every set of the library's strings, by its name. */
export interface A2uiLibraryLabels {
  readonly core: LabelsOf<typeof A2UI_LABELS>;
  readonly material: LabelsOf<typeof A2UI_MATERIAL_LABELS>;
  readonly business: LabelsOf<typeof A2UI_BUSINESS_LABELS>;
  readonly chat: LabelsOf<typeof A2UI_CHAT_LABELS>;
  readonly charts: LabelsOf<typeof A2UI_CHART_LABELS>;
  readonly maps: LabelsOf<typeof A2UI_MAP_LABELS>;
  readonly table: LabelsOf<typeof A2UI_TABLE_LABELS>;
  readonly inspector: LabelsOf<typeof A2UI_INSPECTOR_LABELS>;
  readonly ap2: LabelsOf<typeof A2UI_PAYMENT_LABELS>;
}

/** The library's strings in one language, for `withLanguage`. Those left out stay in English. */
export interface A2uiTranslation {
  /** The language's BCP 47 tag. */
  readonly locale: string;
  /** Set where a language model wrote the strings. */
  readonly modelTranslated?: boolean;
  readonly labels: {readonly [Set in keyof A2uiLibraryLabels]?: Partial<A2uiLibraryLabels[Set]>};
  /** For a transport's option `labels`. */
  readonly transport?: Partial<A2uiTransportLabels>;
}
