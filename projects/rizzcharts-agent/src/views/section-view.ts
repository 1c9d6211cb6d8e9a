import type {Catalog, JsonObject} from 'a2ui-renderer/protocol';
import type {Report, Section} from '../reports/report';
import {escapeMarkdown} from '../wording/formats';
import {wordings, type Language} from '../wording/wording';
import {around, at, button, group, leaf, listOf, text, type Tree} from './layout';
import {viewportOf} from './map-viewport';
import {queryAction} from './view-actions';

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
  const action = {action: queryAction(report.query, language)};
  const isOurs = catalog.components.has('Table');

  if (section.kind === 'map' && catalog.components.has('GoogleMap')) {
    const actionLabel = wordings[language].labels.open;
    const map = leaf(name, 'GoogleMap', {
      ...bound('center', 'zoom', 'pins'),
      ...action,
      actionLabel,
    });
    const pins = section.pins.map(({id, ...pin}) => (isOurs ? {id, ...pin} : pin));
    return {
      tree: title
        ? group(`${name}-section`, 'Column', [
            text(`${name}-legend`, at(`/${name}/title`), 'caption'),
            map,
          ])
        : map,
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
    const {kind: type, format, stacked = false} = section;
    const style = {
      type,
      format,
      stacked,
      currency: report.currency,
      fileName: `${report.title} · ${title}`,
    };
    // With chips, a click changes the query. A chart that opened by itself would leave them behind.
    const opensItself = !catalog.components.has('QueryChips');
    const chartData = section.chartData.map(({id, drillDown, ...item}) => ({
      ...item,
      ...(isOurs && id && {id}),
      ...(opensItself &&
        drillDown && {drillDown: isOurs ? drillDown : drillDown.map(({id, ...part}) => part)}),
    }));
    return {
      tree: leaf(name, 'Chart', {...style, ...bound('title', 'chartData'), ...action}),
      data: {title, chartData},
    };
  }
  return (
    section.lines && {
      tree: cardList(section, setting),
      data: {title: escapeMarkdown(title), lines: section.lines},
    }
  );
}

function cardList({name}: Section, {report, language}: ViewSetting): Tree {
  const figure = group(
    `${name}-figure`,
    'Row',
    [
      text(`${name}-label`, at('label'), 'h5', {weight: 1}),
      text(`${name}-value`, at('value'), 'h5'),
    ],
    {align: 'center'},
  );
  const open = button(`${name}-open`, wordings[language].labels.open, {
    variant: 'borderless',
    action: queryAction(report.query, language, {id: at('id')}),
  });
  const note = text(`${name}-note`, at('note'), 'caption', {weight: 1});
  const remarks = group(`${name}-remarks`, 'Row', [note, open], {
    align: 'center',
  });
  const card = around(`${name}-card`, 'Card', group(`${name}-line`, 'Column', [figure, remarks]));
  return group(name, 'Column', [
    text(`${name}-title`, at(`/${name}/title`), 'h4'),
    listOf(`${name}-list`, `/${name}/lines`, card),
  ]);
}
