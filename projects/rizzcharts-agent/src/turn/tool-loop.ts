import type {LanguageModelV3} from '@ai-sdk/provider';
import {isRecord} from 'a2ui-renderer/protocol';
import {
  pruneMessages,
  type ModelMessage,
  type StepResult,
  type TextStreamPart,
  type ToolSet,
} from 'ai';
import {setTimeout as delay} from 'node:timers/promises';
import type {Log} from '../log';
import {modelWords} from '../wording/model-words';
import {Composition, type Stage} from './composition';
import {dataTools, isDataTool, type DataSetting, type Results} from './data-tools';
import {unheldFigures} from './figures';
import {modelStep} from './model-step';
import {Prose} from './prose';
import {SendTool, sendToolName} from './send-tool';
import type {Reply} from './turn';
import {TurnFailure} from './turn-failure';

/** What one run of the loop works with. */
export interface LoopSetting extends Omit<DataSetting, 'results'> {
  readonly model: LanguageModelV3;
  readonly system?: string;
  readonly messages: ModelMessage[];
  readonly reply: Reply;
  readonly signal: AbortSignal;
  readonly log: Log;
}

const maxSteps = 10;
const maxTries = 3;
const mostWaitMs = 60_000;

/** Lets a model call tools until it has answered one message. */
export class ToolLoop {
  /** The messages that the model and its tools have added. */
  readonly added: ModelMessage[] = [];
  readonly #stage?: Stage;
  readonly #send?: SendTool;
  readonly #tools: ToolSet;
  readonly #prose: Prose;
  readonly #history: ModelMessage[];
  readonly #words: typeof modelWords.en;
  #waitedMs = 0;
  #hasShown = false;
  #progress = '';

  constructor(private readonly setting: LoopSetting) {
    const results: Results = new Map();
    this.#stage = setting.display && {...setting, display: setting.display, results};
    this.#send = this.#stage && new SendTool(this.#stage);
    this.#tools = {
      ...dataTools({...setting, results}),
      ...(this.#send && {[sendToolName]: this.#send.tool}),
    };
    this.#prose = new Prose(setting.reply);
    this.#words = modelWords[setting.state.language];
    // Claude refuses its earlier thinking once the prompt has changed or a turn has been dropped.
    this.#history = pruneMessages({messages: setting.messages, reasoning: 'all'});
  }

  /** What the user must be told of the answer so far, if the results do not bear it out. */
  get caution(): string | undefined {
    const results = [...this.#history, ...this.added]
      .flatMap(message => (message.role === 'tool' ? message.content : []))
      .flatMap(part =>
        part.type === 'tool-result' && isDataTool(part.toolName) ? part.output : [],
      );
    // A model that cannot call tools makes things up, and states them as facts.
    if (!results.length) return this.#prose.said || this.#hasShown ? this.#words.unread : undefined;
    // An error repeats what the model asked for.
    const answers = results.filter(output => output.type === 'json' && !errorIn(output.value));
    const unheld = unheldFigures(this.#prose.said, answers);
    return unheld.length ? this.#words.unheld(unheld) : undefined;
  }

  /** Runs to the end, or throws a `TurnFailure`. The model is told of each mistake, and tries again. */
  async run(): Promise<void> {
    const {model, log} = this.setting;
    for (let steps = 0, mistakes = 0; steps < maxSteps && mistakes < maxTries; steps++) {
      const step = await this.#step();
      this.added.push(...step.response.messages);
      const outcomes = [...outcomesOf(step), ...this.#showStrays()];
      const errors = outcomes.flatMap(outcome => errorIn(outcome) ?? []);
      this.#hasShown ||= errors.length < outcomes.length;
      if (!errors.length && !step.toolCalls.length) return;
      if (errors.length) {
        mistakes++;
        log('model_mistake', {
          model: model.modelId,
          errors: errors.map(error => String(error).slice(0, 300)),
        });
      }
    }
    throw new TurnFailure('invalidOutput');
  }

  /** Asks the model, and asks again after a failure that may pass. */
  async #step(): Promise<StepResult<ToolSet>> {
    const {model, system, signal, reply, log} = this.setting;
    const messages = [...this.#history, ...this.added];
    const request = {model, system, signal, log, messages, tools: this.#tools};
    for (let tries = 1; ; tries++) {
      const saidBefore = this.#prose.said;
      try {
        const step = await modelStep(request, part => this.#follow(part));
        // Silence is a fair end only after a view, and better with words.
        const mayBeSilent = this.#hasShown && (saidBefore || tries === maxTries);
        if (step.toolCalls.length || step.text.trim() || mayBeSilent) return step;
        throw new TurnFailure('invalidOutput', 'The answer was empty.', 0);
      } catch (error) {
        this.#prose.endStep();
        const {retryMs = Infinity, cause} = error as TurnFailure;
        if (signal.aborted || tries === maxTries || (this.#waitedMs += retryMs) > mostWaitMs)
          throw error;
        log('model_retry', {cause, retryMs});
        if (this.#prose.said.trim() !== saidBefore.trim())
          reply.text(`\n\n> ${this.#words.restarted}`);
        this.#report(this.#words.waiting);
        await delay(retryMs, undefined, {signal});
      } finally {
        this.#send?.endStep();
      }
    }
  }

  #follow(part: TextStreamPart<ToolSet>): void {
    if (part.type === 'text-delta') this.#prose.write(part.text);
    if (part.type === 'tool-input-start' || part.type === 'tool-call')
      this.#report(
        this.setting.reporter.words.progress[isDataTool(part.toolName) ? 'reading' : 'drawing'],
      );
  }

  #report(progress: string): void {
    if (progress !== this.#progress) this.setting.reply.progress(progress);
    this.#progress = progress;
  }

  /** Treats A2UI that the model wrote in its text as if it had called the tool. */
  #showStrays(): unknown[] {
    const strays = this.#prose.endStep();
    if (!strays.length) return [];
    const composition = this.#stage && new Composition(this.#stage);
    composition?.add(strays, false);
    const outcome = composition?.finish() ?? {error: 'This client shows text alone.'};
    if ('error' in outcome) {
      this.added.push({
        role: 'user',
        content: `The A2UI in your text was not shown. ${outcome.error}`,
      });
    }
    return [outcome];
  }
}

/** What came of a step's tries to show something, and of its malformed calls. */
function outcomesOf(step: StepResult<ToolSet>): unknown[] {
  const isMalformed = (id: string): boolean =>
    step.toolCalls.some(call => call.toolCallId === id && call.invalid);
  return step.content.flatMap(part => {
    if (part.type === 'tool-result') return part.toolName === sendToolName ? [part.output] : [];
    if (part.type !== 'tool-error') return [];
    if (isMalformed(part.toolCallId)) return [{error: part.error}];
    // The fault is ours, such as a lost database. A model would guess, or repeat the details.
    throw new TurnFailure('internal', part.error);
  });
}

function errorIn(outcome: unknown): unknown {
  return isRecord(outcome) ? outcome['error'] : undefined;
}
