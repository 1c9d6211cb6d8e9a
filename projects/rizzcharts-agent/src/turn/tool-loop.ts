import type {LanguageModelV3} from '@ai-sdk/provider';
import {pruneMessages, type ModelMessage, type TextStreamPart, type ToolSet} from 'ai';
import {setTimeout as delay} from 'node:timers/promises';
import type {Log} from '../log';
import {modelWords} from '../wording/model-words';
import {Composition, type Outcome, type Stage} from './composition';
import {dataTools, isDataTool, type DataSetting} from './data-tools';
import {unheldFigures} from './figures';
import {modelStep, type Step} from './model-step';
import {Prose} from './prose';
import {SendTool} from './send-tool';
import {systemPrompt} from './system-prompt';
import {TurnFailure} from './turn-failure';

/** What one run of the loop works with. */
export interface LoopSetting extends Omit<DataSetting, 'results'> {
  readonly model: LanguageModelV3;
  readonly messages: ModelMessage[];
  readonly signal: AbortSignal;
  readonly log: Log;
}

const maxSteps = 10;
const maxTries = 3;
const mostWaitMs = 60_000;

/** Lets a model call tools until it has answered one message. */
export class ToolLoop {
  readonly #added: ModelMessage[] = [];
  readonly #stage?: Stage;
  readonly #send?: SendTool;
  /** The same in every step, since Claude refuses its thinking once anything before it changes. */
  readonly #start: {system: string; tools: ToolSet; messages: ModelMessage[]};
  readonly #prose: Prose;
  readonly #words: typeof modelWords.en;
  #waitedMs = 0;
  #hasShown = false;

  constructor(private readonly setting: LoopSetting) {
    const data: DataSetting = {...setting, results: new Map()};
    this.#stage = setting.display && {...data, display: setting.display};
    this.#send = this.#stage && new SendTool(this.#stage);
    this.#prose = new Prose(setting.reply);
    this.#words = modelWords[setting.state.language];
    const toolCalls = [{type: 'all' as const, tools: ['describe_catalog']}];
    const messages = pruneMessages({messages: setting.messages, reasoning: 'all', toolCalls});
    const tools = {...dataTools(data), ...this.#send?.tools};
    this.#start = {system: systemPrompt(data), tools, messages};
  }

  /** Gives the messages to remember, or throws a `TurnFailure`. The model is told of each mistake. */
  async run(): Promise<ModelMessage[]> {
    const {log, reply, signal} = this.setting;
    try {
      for (let steps = 0, mistakes = 0; steps < maxSteps && mistakes < maxTries; steps++) {
        const step = await this.#step();
        this.#added.push(...step.response.messages);
        const outcomes = [...outcomesOf(step), ...this.#showStrays()];
        const errors = outcomes.flatMap(outcome =>
          'error' in outcome ? outcome.error.slice(0, 300) : [],
        );
        this.#hasShown ||= errors.length < outcomes.length;
        if (errors.length) log('model_mistake', {errors, count: ++mistakes});
        else if (!step.toolCalls.length) return this.#added;
      }
      throw new TurnFailure('invalidOutput');
    } finally {
      const caution = !signal.aborted && this.#caution();
      if (caution) reply.text(`\n\n> ${caution}`);
    }
  }

  /** Asks the model, and asks again after a failure that may pass. */
  async #step(): Promise<Step> {
    const {model, signal, reply, log} = this.setting;
    const messages = [...this.#start.messages, ...this.#added];
    for (let tries = 1; ; tries++) {
      const said = this.#prose.said.trim();
      try {
        const request = {...this.#start, model, messages, abortSignal: signal};
        const step = await modelStep(request, log, part => this.#follow(part));
        // Silence is a fair end only after a view, and better with words.
        const mayBeSilent = this.#hasShown && (said || tries === maxTries);
        if (step.toolCalls.length || step.text.trim() || mayBeSilent) return step;
        throw new TurnFailure('invalidOutput', 'The answer was empty.', 0);
      } catch (error) {
        this.#prose.endStep();
        const {retryMs = Infinity, cause} = error as TurnFailure;
        this.#waitedMs += retryMs;
        if (signal.aborted || tries === maxTries || this.#waitedMs > mostWaitMs) throw error;
        log('model_retry', {cause, retryMs});
        if (this.#prose.said.trim() !== said) reply.text(`\n\n> ${this.#words.restarted}`);
        reply.progress(this.#words.waiting);
        await delay(retryMs, undefined, {signal});
      } finally {
        this.#send?.endStep();
      }
    }
  }

  #follow(part: TextStreamPart<ToolSet>): void {
    const {reporter, reply} = this.setting;
    if (part.type === 'text-delta') this.#prose.write(part.text);
    if (part.type === 'tool-input-start')
      reply.progress(reporter.words.progress[isDataTool(part.toolName) ? 'reading' : 'drawing']);
  }

  /** Treats A2UI that the model wrote in its text as if it had called the tool. */
  #showStrays(): Outcome[] {
    const strays = this.#prose.endStep();
    if (!strays.length) return [];
    const composition = this.#stage && new Composition(this.#stage);
    composition?.add(strays, false);
    const outcome = composition?.finish() ?? {error: 'This client shows text alone.'};
    const content = 'error' in outcome && `The A2UI in your text was not shown. ${outcome.error}`;
    if (content) this.#added.push({role: 'user', content});
    return [outcome];
  }

  /** What the user must be told of an answer that the results do not bear out. */
  #caution(): string | false {
    const results = [...this.#start.messages, ...this.#added].flatMap(resultsIn);
    // A model that cannot call tools makes things up, and states them as facts.
    if (!results.length) return (!!this.#prose.said || this.#hasShown) && this.#words.unread;
    const unheld = unheldFigures(this.#prose.said, results);
    return unheld.length > 0 && this.#words.unheld(unheld);
  }
}

/** What came of a step's tries to show something, and of its malformed calls. */
function outcomesOf({content, toolCalls}: Step): Outcome[] {
  return content.flatMap(part => {
    if (part.type === 'tool-result')
      return part.toolName === 'send_a2ui_json_to_client' ? (part.output as Outcome) : [];
    if (part.type !== 'tool-error') return [];
    if (toolCalls.some(call => call.toolCallId === part.toolCallId && call.invalid))
      return {error: String(part.error)};
    // The fault is ours, such as a lost database. A model would guess, or repeat the details.
    throw new TurnFailure('internal', part.error);
  });
}

/** What the sales said. Only the agent's own answers, as to a click, are stored as plain text. */
function resultsIn({role, content}: ModelMessage): unknown[] {
  if (typeof content === 'string') return role === 'assistant' ? [content] : [];
  return content.flatMap(part => {
    if (part.type !== 'tool-result' || part.output.type !== 'json') return [];
    const {summary, data, error} = part.output.value as Record<string, unknown>;
    // An error repeats what the model asked for, so it bears nothing out.
    return summary || (error && isDataTool(part.toolName)) ? {summary, data} : [];
  });
}
