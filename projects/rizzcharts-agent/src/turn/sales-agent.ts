import type {LanguageModelV3} from '@ai-sdk/provider';
import type {ModelMessage} from 'ai';
import type {ConversationStore} from '../data';
import type {Dataset} from '../dataset/dataset';
import type {SalesSource} from '../dataset/sales-source';
import type {Log} from '../log';
import {languageOf} from '../analyst/read-question';
import {Reporter} from '../reports/reporter';
import {isViewAction, viewStateOf} from '../views/view-actions';
import {modelWords} from '../wording/model-words';
import {wordings, type Language} from '../wording/wording';
import {answerByRules} from './answer-by-rules';
import {ToolLoop} from './tool-loop';
import type {ClientAction, ClientInput, ConversationState, Turn} from './turn';
import {TurnFailure} from './turn-failure';

/** What the agent works with. */
export interface AgentParts {
  readonly sales: SalesSource;
  readonly conversations: ConversationStore<ModelMessage, ConversationState>;
  /** Absent for the built-in analyst. */
  readonly model?: LanguageModelV3;
  readonly timeoutMs: number;
  readonly today: (timeZone?: string) => string;
  readonly log: Log;
}

/** How a turn ended, with the words for the user where it was not answered. */
export type Outcome =
  {readonly end: 'answered'} | {readonly end: 'rejected' | 'failed'; readonly text: string};

const maxCharacters = 8000;
const maxActions = 5;

/** Answers a sales manager. It knows nothing of A2A, and keeps nothing between turns in memory. */
export class SalesAgent {
  constructor(private readonly parts: AgentParts) {}

  /** Answers a message and stores the turn. A turn that fails is not stored, so it can be retried. */
  async answer(turn: Turn): Promise<Outcome> {
    const {conversations, timeoutMs, log} = this.parts;
    const {caller, conversationId, input} = turn;
    const key = {caller, id: conversationId};
    let language = languageIn(input) ?? input.app?.language;
    const rejection = rejectionOf(input, language ?? 'en');
    if (rejection) return {end: 'rejected', text: rejection};

    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = AbortSignal.any([turn.signal, timeout]);
    try {
      const today = this.parts.today(input.app?.timeZone);
      const [stored, sales] = await Promise.all([
        conversations.load(key),
        this.parts.sales.current(today),
      ]);
      language =
        languageIn(input, sales.dataset) ?? input.app?.language ?? stored.state?.language ?? 'en';
      const reporter = new Reporter(sales, language, today);
      const state: ConversationState = {results: 0, surfaces: [], ...stored.state, language};
      // The dashboard knows best which view the user has before them.
      if (input.app) state.view = viewStateOf(input.app.view);
      const added = input.errors.map((error): ModelMessage => {
        log('client_error', {...key, error});
        return {role: 'user', content: `The client could not show something. Its report: ${error}`};
      });
      // A report alone waits for the next turn: to answer it with more A2UI could start a loop.
      const requests = input.actions.length ? input.actions : input.text ? [undefined] : [];
      for (const [index, action] of requests.entries()) {
        if (index) turn.reply.text('\n\n');
        added.push({
          role: 'user',
          content: [input.text, action && `The user acted on a surface: ${JSON.stringify(action)}`]
            .filter(Boolean)
            .join('\n'),
        });
        added.push(
          ...(await this.#respond(
            {...turn, signal},
            action,
            [...stored.messages, ...added],
            state,
            reporter,
          )),
        );
      }
      await conversations.append(key, added, requests.length ? state : undefined);
      return {end: 'answered'};
    } catch (error) {
      const failure = error instanceof TurnFailure ? error : new TurnFailure('internal', error);
      const reason = turn.signal.aborted
        ? 'stopping'
        : timeout.aborted
          ? 'timeout'
          : failure.reason;
      if (!turn.signal.aborted) log('turn_failed', {...key, reason, cause: failure.cause});
      return {end: 'failed', text: modelWords[language ?? 'en'].failures[reason]};
    }
  }

  async #respond(
    turn: Turn,
    action: ClientAction | undefined,
    messages: ModelMessage[],
    state: ConversationState,
    reporter: Reporter,
  ): Promise<ModelMessage[]> {
    const {log, model} = this.parts;
    // A click on a ready-made view has one right answer, which needs no language model.
    if (!model || (action && isViewAction(action.name))) {
      return [
        {role: 'assistant', content: await answerByRules({...turn, action, reporter, state})},
      ];
    }
    return new ToolLoop({...turn, model, messages, reporter, state, log}).run();
  }
}

function languageIn({text, actions}: ClientInput, dataset?: Dataset): Language | undefined {
  if (!actions.length) return languageOf(text, dataset);
  return (Object.keys(wordings) as Language[]).find(
    language => language === actions[0].context['language'],
  );
}

function rejectionOf({text, actions, errors}: ClientInput, language: Language): string | undefined {
  const words = wordings[language];
  if (!text && !actions.length && !errors.length) return words.emptyMessage;
  const isLong = [text, ...actions.map(action => JSON.stringify(action))].some(
    part => part.length > maxCharacters,
  );
  return isLong || actions.length > maxActions
    ? words.longMessage(maxCharacters, maxActions)
    : undefined;
}
