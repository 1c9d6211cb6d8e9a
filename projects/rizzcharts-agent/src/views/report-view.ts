import {dashboardCatalog, type JsonObject} from 'a2ui-renderer/protocol';
import type {Report} from '../reports/report';
import {escapeMarkdown} from '../wording/formats';
import {wordings, type Language} from '../wording/wording';
import {around, at, group, leaf, text, type Tree} from './layout';
import {sectionView, type ViewSetting} from './section-view';
import {changePeriodAction} from './view-actions';

/** Components as v0.9 spells them. Every figure is bound, so new data alone refreshes the view. */
export interface View {
  readonly components: Tree;
  readonly data: JsonObject;
}

/** Lays a report out with the components of a catalog. */
export function reportView(setting: ViewSetting): View {
  const {report, catalog} = setting;
  const {title, caption, headlines, footnote, filters} = report;
  const sections = report.sections.flatMap(section => {
    const view = sectionView(section, setting);
    return view ? [{name: section.name, ...view}] : [];
  });
  // Our Canvas shows the title itself, in the head of its panel.
  const isTitled = catalog === dashboardCatalog;
  const content = [
    ...(isTitled ? [] : [text('heading', at('/title'), 'h2')]),
    text('caption', at('/caption'), 'caption'),
    ...(report.periods ? [periodPicker(setting)] : []),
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
      period: [filters.period],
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
          `**${title}**`,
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

function periodPicker({report, language}: ViewSetting): Tree {
  const {labels} = wordings[language];
  const choices = leaf('period-choices', 'ChoicePicker', {
    options: report.periods ?? [],
    value: at('/period'),
    variant: 'mutuallyExclusive',
    displayStyle: 'chips',
    accessibility: {label: labels.period},
  });
  const update = around(
    'period-update',
    'Button',
    text('period-update-label', labels.update, 'body'),
    {
      action: changePeriodAction(report, language),
    },
  );
  return group('period-picker', 'Row', [choices, update], {align: 'center'});
}
