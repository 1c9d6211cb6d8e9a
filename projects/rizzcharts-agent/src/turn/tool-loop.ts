import type {LanguageModelV3} from '@ai-sdk/provider';
import {isRecord} from 'a2ui-renderer/protocol';
import {streamText, type ModelMessage, type StepResult, type ToolSet} from 'ai';
import type {Log} from '../log';
import {Composition} from './composition';
import {dataTools, isDataTool, type DataSetting} from './data-tools';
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

/**
 * Lets a model call tools until it has answered, and gives the messages that it added. A step with
 * a mistake is not the end: the model is told what was wrong, up to `maxMistakes` times.
 */
export async function runToolLoop(setting: LoopSetting): Promise<ModelMessage[]> {
  const {model, system, display, reply, signal, reporter, log} = setting;
  const results = new Map();
  const stage = display && {...setting, display, results};
  const send = stage && new SendTool(stage);
  const tools: ToolSet = {
    ...dataTools({...setting, results}),
    ...(send && {[sendToolName]: send.tool}),
  };
  const prose = new Prose(reply);
  const added: ModelMessage[] = [];
  let hasShown = false;
  let lastProgress = '';

  const runStep = async (): Promise<StepResult<ToolSet>> => {
    const stream = streamText({
      model,
      system,
      tools,
      messages: [...setting.messages, ...added],
      abortSignal: signal,
      maxRetries: 1,
      // The history is ours: nothing may depend on what OpenAI has kept.
      providerOptions: {openai: {store: false}},
      // Errors arrive in the stream too. By default they would be logged with the whole request.
      onError: () => undefined,
    });
    for await (const part of stream.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') prose.write(part.text);
      if (part.type === 'tool-input-start' || part.type === 'tool-call') {
        const progress = reporter.words.progress[isDataTool(part.toolName) ? 'reading' : 'drawing'];
        if (progress !== lastProgress) reply.progress((lastProgress = progress));
      }
    }
    signal.throwIfAborted();
    return (await stream.steps)[0];
  };

  for (let steps = 0, mistakes = 0; steps < maxSteps && mistakes < maxMistakes; steps++) {
    const step = await runStep()
      .catch(error => Promise.reject(providerFailure(error)))
      .finally(() => send?.endStep());
    added.push(...step.response.messages);
    const outcomes = outcomesOf(step);

    const strays = prose.endStep();
    if (strays.length) {
      const composition = stage && new Composition(stage);
      composition?.add(strays, false);
      const outcome = composition?.finish() ?? {error: 'This client shows text alone.'};
      outcomes.push(outcome);
      if ('error' in outcome)
        added.push({
          role: 'user',
          content: `The A2UI in your text was not shown. ${outcome.error}`,
        });
    }
    if (step.finishReason === 'length') throw new TurnFailure('cutOff');
    if (step.finishReason === 'content-filter') throw new TurnFailure('refused');

    const errors = outcomes.flatMap(outcome => (isRecord(outcome) ? (outcome['error'] ?? []) : []));
    hasShown ||= errors.length < outcomes.length;
    if (errors.length) {
      mistakes++;
      log('model_mistake', {
        model: model.modelId,
        errors: errors.map(error => String(error).slice(0, 300)),
      });
    } else if (!step.toolCalls.length) {
      if (prose.hasSpoken || hasShown) return added;
      break;
    }
  }
  throw new TurnFailure('invalidOutput');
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
