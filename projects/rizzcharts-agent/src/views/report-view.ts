import {express, type ExpressSource} from 'a2ui-renderer/protocol/express';
import type {Headline, Report} from '../reports/report';
import {escapeMarkdown} from '../wording/formats';
import {wordings, type Language} from '../wording/wording';
import {sectionView, type ViewSetting} from './section-view';
import {viewOf, type View} from './view';
import {queryAction} from './view-actions';

const metrics = express`Grid(_template($/headlines, Metric($label, $value, caption=$note)))`;
const cards = express`Row(_template($/headlines, Card(Column([
  Text($label, "caption"), Text($value, "h2"), Text($note, "caption")
]), weight=1)), align="stretch")`;

/** Lays a report out with the components of a catalog. */
export function reportView(setting: ViewSetting): View {
  const {report, catalog, language} = setting;
  const {title, caption, headlines, footnote, chips} = report;
  const has = (component: string): boolean => catalog.components.has(component);
  const sections = report.sections.flatMap(section => {
    const view = sectionView(section, setting);
    return view ? [{name: section.name, ...view}] : [];
  });
  // Our Canvas shows the title itself, in the head of its panel.
  const isTitled = has('Table');
  const tiles = has('Metric') ? metrics : cards;
  const notice = has('Alert') ? express`Alert($/footnote)` : express`Text($/footnote, "caption")`;
  const content = [
    isTitled ? undefined : express`Text($/title, "h2")`,
    express`Text($/caption, "caption")`,
    has('QueryChips') ? queryChips(setting) : periodButtons(setting),
    headlines.length ? tiles : undefined,
    ...sections.map(section => section.source),
    footnote ? notice : undefined,
  ];
  const root = has('Canvas') ? express`Canvas(${content}, $/title)` : express`Column(${content})`;
  return viewOf(root, {
    title: isTitled ? title : escapeMarkdown(title),
    caption,
    // The context of the `refresh_view` action that gets this view again, in any conversation.
    refresh: JSON.stringify({
      query: JSON.stringify(report.query),
      shown: report.shown && JSON.stringify(report.shown),
      language,
    }),
    ...(has('QueryChips') && {chips}),
    headlines: has('Metric') ? headlines : headlines.map(asMarkdown),
    ...Object.fromEntries(sections.map(({name, data}) => [name, data])),
    ...(footnote && {footnote}),
  });
}

/** A whole report as Markdown, for a client without A2UI. */
export function reportText(report: Report, language: Language): string {
  const {colon, aside} = wordings[language];
  const item = ({label, value, note}: Headline): string =>
    `- ${label}${colon}${value}${note && aside(note)}`;
  const bold = (title: string): string => `**${escapeMarkdown(title)}**`;
  const sections = report.sections.flatMap(({title, lines}) =>
    lines?.length ? [bold(title), lines.map(item).join('\n')] : [],
  );
  const {title, summary, footnote, caption} = report;
  return [bold(title), summary, ...sections, footnote, caption].filter(Boolean).join('\n\n');
}

function asMarkdown({label, value, note}: Headline): Headline {
  return {label: escapeMarkdown(label), value, note: escapeMarkdown(note)};
}

function queryChips({report, language}: ViewSetting): ExpressSource {
  const action = queryAction(report.query, language);
  return express`QueryChips(${wordings[language].chips.group}, $/chips, ${action}, id="chips")`;
}

/** In a catalog without chips, the nearest periods are a click away. */
function periodButtons({report, language}: ViewSetting): ExpressSource {
  const {options} = report.chips.find(({field}) => field === 'period')!;
  const buttons = options.slice(0, 5).map(({label, value}) => {
    const action = queryAction(report.query, language, {field: 'period', value: value!});
    return express`Button(Text(${label}), "borderless", ${action})`;
  });
  return express`Row(${buttons})`;
}
