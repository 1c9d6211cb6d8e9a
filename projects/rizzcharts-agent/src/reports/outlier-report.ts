import {OUTLIER_RULE, type Comparison, type StoreSales} from '../data';
import {escapeMarkdown} from '../wording/formats';
import type {Findings, Pin} from './report';
import type {ReportScope} from './reporter';

// Blue and orange stay apart for colour-blind readers. Other pins get no colour, and so recede.
const pinColours = {above: '#1A73E8', below: '#F29900'};

/** A map of the stores, with those far from their baseline highlighted and explained. */
export async function outlierReport(scope: ReportScope): Promise<Findings> {
  const {words, format} = scope;
  const {stores, outliers, comparison} = await scope.sales.stores(scope.filter);
  const reason = (store: StoreSales): string => reasonFor(store, comparison, scope);
  const count = (side: StoreSales['outlier']): string =>
    String(outliers.filter(store => store.outlier === side).length);
  const bullet = (store: StoreSales): string =>
    format.bullet(store.name, store.cents, standingOf(store, scope));

  const pin = (store: StoreSales): Pin[] => {
    const description = [
      format.money(store.cents),
      standingOf(store, scope),
      store.outlier && reason(store),
    ];
    const colours = store.outlier && {
      background: pinColours[store.outlier],
      borderColor: '#FFFFFF',
      glyphColor: '#FFFFFF',
    };
    return store.location
      ? [
          {
            id: store.name,
            name: store.name,
            ...store.location,
            description: description.filter(Boolean).join(' · '),
            ...colours,
          },
        ]
      : [];
  };
  // Outliers come last, so that they are drawn on top.
  const pins = [...stores.filter(store => !store.outlier), ...outliers].flatMap(pin);

  const map = {kind: 'map', name: 'map', title: words.mapLegend, opensStores: true, pins} as const;
  const table = {
    kind: 'table',
    name: 'outliers',
    title: words.labels.whyTheyStandOut,
    opensStores: true,
    columns: [
      {key: 'id', label: words.labels.store, type: 'text'},
      {key: 'revenue', label: words.labels.revenue, type: 'currency'},
      {key: 'deviation', label: words.labels.againstBaseline, type: 'change'},
      {key: 'reason', label: words.labels.reason, type: 'text'},
    ],
    rows: outliers.map(store => ({
      id: store.name,
      revenue: store.cents / 100,
      deviation: store.baseline?.deviation,
      reason: reason(store),
    })),
    lines: outliers.map(store => ({
      id: store.name,
      label: escapeMarkdown(store.name),
      value: format.money(store.cents),
      note: `${standingOf(store, scope)} · ${reason(store)}`,
    })),
  } as const;

  return {
    subject: words.subjects.outliers,
    summary: [
      comparison
        ? words.outliersFound(scope.scope, outliers.length, stores.length)
        : words.outliersUnknown(scope.scope, OUTLIER_RULE.stores),
      format.bullets(outliers.map(bullet), 8),
      pins.length ? undefined : words.noPins,
    ],
    headlines: comparison
      ? [
          {
            label: words.labels.aboveBaseline,
            value: count('above'),
            note: words.ofStores(stores.length),
          },
          {
            label: words.labels.belowBaseline,
            value: count('below'),
            note: words.ofStores(stores.length),
          },
          {
            label: words.labels.typicalStore,
            value: format.change(comparison.typicalChange),
            note: words.bases[comparison.basis],
          },
        ]
      : [],
    sections: [...(pins.length ? [map] : []), ...(outliers.length ? [table] : [])],
    footnote:
      comparison &&
      words.outlierMethod(
        format.period(comparison.reference),
        format.percent(OUTLIER_RULE.deviation, 0),
        OUTLIER_RULE.score,
      ),
  };
}

/** How far a store is from its baseline, in words. */
export function standingOf({baseline}: StoreSales, {words, format}: ReportScope): string {
  if (!baseline) return words.noBaseline;
  return words.fromBaseline(format.percent(Math.abs(baseline.deviation)), baseline.deviation >= 0);
}

/** Why a store is where it is: its own change against the typical store's. */
export function reasonFor(
  {baseline}: StoreSales,
  comparison: Comparison | undefined,
  {words, format}: ReportScope,
): string {
  if (!baseline || !comparison) return '';
  const ownChange = (1 + baseline.deviation) * (1 + comparison.typicalChange) - 1;
  return words.reason(
    format.movement(ownChange),
    format.change(comparison.typicalChange),
    words.bases[comparison.basis],
  );
}
