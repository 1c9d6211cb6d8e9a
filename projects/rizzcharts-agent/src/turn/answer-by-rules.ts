import {encodeSurface} from 'a2ui-renderer/protocol';
import {Unanswerable} from '../query/query';
import {readQuestion, type Reading} from '../analyst/read-question';
import type {Reporter} from '../reports/reporter';
import {choicesView} from '../views/choices-view';
import {reportText, reportView} from '../views/report-view';
import type {View} from '../views/view';
import {isViewAction, queryOfAction} from '../views/view-actions';
import {escapeMarkdown} from '../wording/formats';
import {newSurfaceId} from './surface-id';
import type {ClientAction, ConversationState, Turn} from './turn';

/** A turn, with what is needed to answer it. */
export interface RuledTurn extends Turn {
  readonly action?: ClientAction;
  readonly reporter: Reporter;
  readonly state: ConversationState;
}

/** Answers a click, or a question with the built-in analyst. Gives the text that it sent. */
export async function answerByRules(turn: RuledTurn): Promise<string> {
  const {display, reply, reporter, state} = turn;
  const {language, words, format} = reporter;
  const say = (...paragraphs: string[]): string => {
    const text = paragraphs.filter(Boolean).join('\n\n');
    reply.text(text);
    return text;
  };
  const show = (view: View): void => {
    const {catalog, version} = display!;
    reply.a2ui(encodeSurface({surfaceId: newSurfaceId('sales'), catalog, ...view}, version));
  };

  const reading = read(turn);
  state.choices = 'say' in reading ? reading.choices : undefined;
  if ('say' in reading) {
    const {choices = []} = reading;
    if (!display)
      return say(reading.say, format.bullets(choices.map(({label}) => escapeMarkdown(label))));
    const text = say(reading.say);
    if (choices.length) show(choicesView(choices, language));
    return text;
  }
  try {
    reply.progress(words.progress.reading);
    const report = await reporter.report(reading.query);
    turn.signal.throwIfAborted();
    if (display) show(reportView({report, catalog: display.catalog, language}));
    state.view = {query: report.query, shown: report.shown};
    return say(...(reading.notes ?? []), display ? report.summary : reportText(report, language));
  } catch (error) {
    if (error instanceof Unanswerable) return say(...(reading.notes ?? []), error.message);
    throw error;
  }
}

function read({action, input, reporter, state}: RuledTurn): Reading {
  const {dataset, language, today, words} = reporter;
  if (action) {
    const query =
      isViewAction(action.name) && queryOfAction(action.name, action.context, dataset, today);
    return query ? {query} : {say: words.unknownAction};
  }
  const typed = state.choices?.find(({label}) => label.toLowerCase() === input.text.toLowerCase());
  const {query: earlier, shown} = state.view ?? {};
  return typed ?? readQuestion(input.text, {dataset, today, language, earlier, shown});
}
