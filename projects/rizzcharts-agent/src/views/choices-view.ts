import type {Choice} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import type {Language} from '../wording/wording';
import {button, group} from './layout';
import type {View} from './report-view';
import {queryAction} from './view-actions';

/** A button for each answer to a question back. */
export function choicesView(choices: readonly Choice[], language: Language): View {
  const buttons = choices.map(({label, query}, index) =>
    button(`choice-${index}`, escapeMarkdown(label), {action: queryAction(query, language)}),
  );
  return {components: group('root', 'Column', buttons, {align: 'start'}), data: {}};
}
