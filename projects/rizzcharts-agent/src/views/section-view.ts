import {dashboardCatalog, type Catalog, type JsonObject} from 'a2ui-renderer/protocol';
import type {Report, Section} from '../reports/report';
import {wordings, type Language} from '../wording/wording';
import {around, at, group, leaf, listOf, text, type Tree} from './layout';
import {viewportOf} from './map-viewport';
import {openStoreAction} from './view-actions';

/** What a view is made for. */
export interface ViewSetting {
  readonly report: Report;
  readonly catalog: Catalog;
  readonly language: Language;
}

/** A section's components, and the data that they expect under the section's name. */
export interface SectionView {
  readonly tree: Tree;
  readonly data: JsonObject;
}

const rowsPerPage = 12;

/** Draws a section as well as the catalog allows: as itself, as a list of cards, or not at all. */
export function sectionView(section: Section, setting: ViewSetting): SectionView | undefined {
  const {report, catalog, language} = setting;
  const {name, title} = section;
  const bound = (...keys: string[]): JsonObject =>
    Object.fromEntries(keys.map(key => [key, at(`/${name}/${key}`)]));
  // Upstream's catalog has no actions; `encodeSurface` leaves out what a catalog lacks.
  const action: JsonObject = section.opensStores ? {action: openStoreAction(report, language)} : {};
  const isOurs = catalog === dashboardCatalog;

  if (section.kind === 'map' && catalog.components.has('GoogleMap')) {
    const actionLabel = wordings[language].labels.openStore;
    const map = leaf(name, 'GoogleMap', {
      ...bound('center', 'zoom', 'pins'),
      ...action,
      actionLabel,
    });
    const pins = section.pins.map(({id, ...pin}) => (isOurs ? {id, ...pin} : pin));
    return {
      tree: group(`${name}-section`, 'Column', [
        text(`${name}-legend`, at(`/${name}/title`), 'caption'),
        map,
      ]),
      data: {title, ...viewportOf(section.pins), pins},
    };
  }
  if (section.kind === 'table' && isOurs) {
    const {currency} = report;
    const columns = section.columns.map(column =>
      column.type === 'currency' ? {...column, currency} : column,
    );
    return {
      tree: leaf(name, 'Table', {
        ...bound('title', 'columns', 'rows'),
        pageSize: rowsPerPage,
        ...action,
      }),
      data: {title, columns, rows: section.rows as JsonObject[]},
    };
  }
  if (
    'chartData' in section &&
    (isOurs || (['doughnut', 'pie'].includes(section.kind) && catalog.components.has('Chart')))
  ) {
    const style = {
      type: section.kind,
      format: section.format ?? 'currency',
      currency: report.currency,
    };
    return {
      tree: leaf(name, 'Chart', {...style, ...bound('title', 'chartData'), ...action}),
      data: {title, chartData: section.chartData},
    };
  }
  return section.lines && {tree: cardList(section, setting), data: {title, lines: section.lines}};
}

function cardList({name, opensStores}: Section, {report, language}: ViewSetting): Tree {
  const figure = group(
    `${name}-figure`,
    'Row',
    [
      text(`${name}-label`, at('label'), 'h5', {weight: 1}),
      text(`${name}-value`, at('value'), 'h5'),
    ],
    {align: 'center'},
  );
  const open = around(
    `${name}-open`,
    'Button',
    text(`${name}-open-label`, wordings[language].labels.openStore, 'body'),
    {
      variant: 'borderless',
      action: openStoreAction(report, language, at('id')),
    },
  );
  const note = text(`${name}-note`, at('note'), 'caption', {weight: 1});
  const remarks = group(`${name}-remarks`, 'Row', opensStores ? [note, open] : [note], {
    align: 'center',
  });
  const card = around(`${name}-card`, 'Card', group(`${name}-line`, 'Column', [figure, remarks]));
  return group(name, 'Column', [
    text(`${name}-title`, at(`/${name}/title`), 'h4'),
    listOf(`${name}-list`, `/${name}/lines`, card),
  ]);
}
