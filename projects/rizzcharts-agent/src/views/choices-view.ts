import {express} from 'a2ui-renderer/protocol/express';
import type {Choice} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import type {Language} from '../wording/wording';
import {viewOf, type View} from './view';
import {queryAction} from './view-actions';

/** A button for each answer to a question back. */
export function choicesView(choices: readonly Choice[], language: Language): View {
  const buttons = choices.map(
    ({label, query}) =>
      express`Button(Text(${escapeMarkdown(label)}), action=${queryAction(query, language)})`,
  );
  return viewOf(express`Column(${buttons}, align="start")`);
}
