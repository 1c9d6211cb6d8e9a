import type {Catalog, JsonObject} from 'a2ui-renderer/protocol';
import {express, type ExpressSource} from 'a2ui-renderer/protocol/express';
import type {Report, Section} from '../reports/report';
import {escapeMarkdown} from '../wording/formats';
import {wordings, type Language} from '../wording/wording';
import {viewportOf} from './map-viewport';
import {queryAction} from './view-actions';

/** What a view is made for. */
export interface ViewSetting {
  readonly report: Report;
  readonly catalog: Catalog;
  readonly language: Language;
}

/** A section's components, and the data that they expect under the section's name. */
type SectionView = {readonly source: ExpressSource; readonly data: JsonObject};

const rowsPerPage = 12;

/** Draws a section as well as the catalog allows: as itself, as a list of cards, or not at all. */
export function sectionView(section: Section, setting: ViewSetting): SectionView | undefined {
  const {report, catalog, language} = setting;
  const {name, title} = section;
  const at = (key: string): JsonObject => ({path: `/${name}/${key}`});
  const action = queryAction(report.query, language);
  const isOurs = catalog.components.has('Table');

  if (section.kind === 'map' && catalog.components.has('GoogleMap')) {
    const map = express`GoogleMap(${at('center')}, ${at('zoom')}, ${at('pins')},
      actionLabel=${wordings[language].labels.open}, action=${action}, id=${name})`;
    const pins = section.pins.map(({id, ...pin}) => (isOurs ? {id, ...pin} : pin));
    return {
      source: title ? express`Column([Text(${at('title')}, "caption"), ${map}])` : map,
      data: {title, ...viewportOf(section.pins), pins},
    };
  }
  if (section.kind === 'table' && isOurs) {
    const {currency} = report;
    const columns = section.columns.map(column =>
      column.type === 'currency' ? {...column, currency} : column,
    );
    return {
      source: express`Table(title=${at('title')}, columns=${at('columns')}, rows=${at('rows')},
        pageSize=${rowsPerPage}, action=${action}, id=${name})`,
      data: {title, columns, rows: section.rows as JsonObject[]},
    };
  }
  const hasPie = ['doughnut', 'pie'].includes(section.kind) && catalog.components.has('Chart');
  if ('chartData' in section && (isOurs || hasPie)) {
    const {kind, format, stacked = false} = section;
    const fileName = `${report.title} · ${title}`;
    // With chips, a click changes the query. A chart that opened by itself would leave them behind.
    const opensItself = !catalog.components.has('QueryChips');
    const chartData = section.chartData.map(({id, drillDown, ...item}) => ({
      ...item,
      ...(isOurs && id && {id}),
      ...(opensItself &&
        drillDown && {drillDown: isOurs ? drillDown : drillDown.map(({id, ...part}) => part)}),
    }));
    return {
      source: express`Chart(${kind}, ${at('title')}, ${at('chartData')}, stacked=${stacked},
        format=${format}, currency=${report.currency}, fileName=${fileName},
        action=${action}, id=${name})`,
      data: {title, chartData},
    };
  }
  const {lines} = section;
  return lines && {source: cardList(section, setting), data: {title: escapeMarkdown(title), lines}};
}

function cardList({name}: Section, {report, language}: ViewSetting): ExpressSource {
  const action = queryAction(report.query, language, {id: {path: 'id'}});
  const open = express`Button(Text(${wordings[language].labels.open}), "borderless", ${action})`;
  return express`Column([
    Text(${{path: `/${name}/title`}}, "h4"),
    List(_template(${`/${name}/lines`}, Card(Column([
      Row([Text($label, "h5", weight=1), Text($value, "h5")], align="center"),
      Row([Text($note, "caption", weight=1), ${open}], align="center"),
    ])))),
  ])`;
}
