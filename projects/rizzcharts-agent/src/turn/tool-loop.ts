import type {LanguageModelV3} from '@ai-sdk/provider';
import {isRecord} from 'a2ui-renderer/protocol';
import {streamText, type ModelMessage, type StepResult, type ToolSet} from 'ai';
import type {Log} from '../log';
import {Composition, type Stage} from './composition';
import {dataTools, isDataTool, type DataSetting, type Results} from './data-tools';
import {Prose} from './prose';
import {SendTool, sendToolName} from './send-tool';
import type {Reply} from './turn';
import {providerFailure, TurnFailure} from './turn-failure';

/** What one run of the loop works with. */
export interface LoopSetting extends Omit<DataSetting, 'results'> {
  readonly model: LanguageModelV3;
  readonly system?: string;
  readonly messages: readonly ModelMessage[];
  readonly reply: Reply;
  readonly signal: AbortSignal;
  readonly log: Log;
}

const maxSteps = 10;
const maxMistakes = 3;

/** Lets a model call tools until it has answered one message. */
export class ToolLoop {
  /** The messages that the model and its tools have added. */
  readonly added: ModelMessage[] = [];
  readonly #stage?: Stage;
  readonly #send?: SendTool;
  readonly #tools: ToolSet;
  readonly #prose: Prose;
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
  }

  /** Whether the user has had an answer that no result of a data tool stands behind. */
  get hasGuessed(): boolean {
    const results = [...this.setting.messages, ...this.added].flatMap(message =>
      message.role === 'tool' ? message.content : [],
    );
    return (
      this.#hasAnswered &&
      !results.some(part => part.type === 'tool-result' && isDataTool(part.toolName))
    );
  }

  get #hasAnswered(): boolean {
    return this.#prose.hasSpoken || this.#hasShown;
  }

  /** Runs to the end, or throws a `TurnFailure`. The model is told of each mistake, and tries again. */
  async run(): Promise<void> {
    const {model, log} = this.setting;
    for (let steps = 0, mistakes = 0; steps < maxSteps && mistakes < maxMistakes; steps++) {
      const step = await this.#step()
        .catch(error => Promise.reject(providerFailure(error)))
        .finally(() => this.#send?.endStep());
      this.added.push(...step.response.messages);
      const outcomes = [...outcomesOf(step), ...this.#showStrays()];
      if (step.finishReason === 'length') throw new TurnFailure('cutOff');
      if (step.finishReason === 'content-filter') throw new TurnFailure('refused');

      const errors = outcomes.flatMap(outcome =>
        isRecord(outcome) ? (outcome['error'] ?? []) : [],
      );
      this.#hasShown ||= errors.length < outcomes.length;
      if (errors.length) {
        mistakes++;
        log('model_mistake', {
          model: model.modelId,
          errors: errors.map(error => String(error).slice(0, 300)),
        });
      } else if (!step.toolCalls.length) {
        if (this.#hasAnswered) return;
        break;
      }
    }
    throw new TurnFailure('invalidOutput');
  }

  async #step(): Promise<StepResult<ToolSet>> {
    const {model, system, messages, signal, reply, reporter} = this.setting;
    const stream = streamText({
      model,
      system,
      tools: this.#tools,
      messages: [...messages, ...this.added],
      abortSignal: signal,
      maxRetries: 1,
      // The history is ours: nothing may depend on what OpenAI has kept.
      providerOptions: {openai: {store: false}},
      // Errors arrive in the stream too. By default they would be logged with the whole request.
      onError: () => undefined,
    });
    for await (const part of stream.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') this.#prose.write(part.text);
      if (part.type === 'tool-input-start' || part.type === 'tool-call') {
        const progress = reporter.words.progress[isDataTool(part.toolName) ? 'reading' : 'drawing'];
        if (progress !== this.#progress) reply.progress(progress);
        this.#progress = progress;
      }
    }
    signal.throwIfAborted();
    return (await stream.steps)[0];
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
