import type {JsonObject} from 'a2ui-renderer/protocol';
import type {Report} from '../reports/report';
import {escapeMarkdown} from '../wording/formats';
import {wordings, type Language} from '../wording/wording';
import {around, at, button, group, leaf, text, type Tree} from './layout';
import {sectionView, type ViewSetting} from './section-view';
import {queryAction} from './view-actions';

/** Components as v0.9 spells them. Every figure is bound, so that a model can reuse the data. */
export interface View {
  readonly components: Tree;
  readonly data: JsonObject;
}

/** Lays a report out with the components of a catalog. */
export function reportView(setting: ViewSetting): View {
  const {report, catalog, language} = setting;
  const {title, caption, headlines, footnote, chips} = report;
  const sections = report.sections.flatMap(section => {
    const view = sectionView(section, setting);
    return view ? [{name: section.name, ...view}] : [];
  });
  // Our Canvas shows the title itself, in the head of its panel.
  const isTitled = catalog.components.has('Table');
  const hasChips = catalog.components.has('QueryChips');
  const content = [
    ...(isTitled ? [] : [text('heading', at('/title'), 'h2')]),
    text('caption', at('/caption'), 'caption'),
    hasChips ? queryChips(setting) : periodButtons(setting),
    ...(headlines.length
      ? [
          group(
            'headlines',
            'Row',
            headlines.map((_, index) => headline(index)),
            {align: 'stretch'},
          ),
        ]
      : []),
    ...sections.map(section => section.tree),
    ...(footnote ? [text('footnote', at('/footnote'), 'caption')] : []),
  ];
  return {
    components: catalog.components.has('Canvas')
      ? group('root', 'Canvas', content, {title: at('/title')})
      : group('root', 'Column', content),
    data: {
      title: isTitled ? title : escapeMarkdown(title),
      caption,
      // The context of the `refresh_view` action that gets this view again, in any conversation.
      refresh: JSON.stringify({
        query: JSON.stringify(report.query),
        shown: report.shown && JSON.stringify(report.shown),
        language,
      }),
      ...(hasChips && {chips}),
      headlines,
      ...Object.fromEntries(sections.map(({name, data}) => [name, data])),
      ...(footnote && {footnote}),
    },
  };
}

/** A whole report as Markdown, for a client without A2UI. */
export function reportText(report: Report, language: Language): string {
  const {colon, aside} = wordings[language];
  const sections = report.sections.flatMap(({title, lines}) =>
    lines?.length
      ? [
          `**${escapeMarkdown(title)}**`,
          lines
            .map(({label, value, note}) => `- ${label}${colon}${value}${note && aside(note)}`)
            .join('\n'),
        ]
      : [],
  );
  return [
    `**${escapeMarkdown(report.title)}**`,
    report.summary,
    ...sections,
    report.footnote,
    report.caption,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function headline(index: number): Tree {
  const id = `headline-${index}`;
  const line = (key: string, variant: string): Tree =>
    text(`${id}-${key}`, at(`/headlines/${index}/${key}`), variant);
  const lines = [line('label', 'caption'), line('value', 'h2'), line('note', 'caption')];
  return around(id, 'Card', group(`${id}-lines`, 'Column', lines), {weight: 1});
}

function queryChips({report, language}: ViewSetting): Tree {
  return leaf('chips', 'QueryChips', {
    label: wordings[language].chips.group,
    chips: at('/chips'),
    action: queryAction(report.query, language),
  });
}

/** In a catalog without chips, the nearest periods are a click away. */
function periodButtons({report, language}: ViewSetting): Tree {
  const {options} = report.chips.find(({field}) => field === 'period')!;
  const buttons = options.slice(0, 5).map(({label, value}, index) =>
    button(`period-${index}`, label, {
      variant: 'borderless',
      action: queryAction(report.query, language, {field: 'period', value: value!}),
    }),
  );
  return group('periods', 'Row', buttons);
}
