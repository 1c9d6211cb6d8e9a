import {streamText, type StepResult, type TextStreamPart, type ToolSet} from 'ai';
import type {Log} from '../log';
import {providerFailure, TurnFailure} from './turn-failure';

// The SDK would print its warnings as plain text, between the log's lines of JSON.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** A model's answer to one request, with what its tools gave. */
export type Step = StepResult<ToolSet>;

/** Streams one answer, and runs its tool calls if it ends well. Else it throws a `TurnFailure`. */
export async function modelStep(
  request: Parameters<typeof streamText<ToolSet>>[0],
  log: Log,
  onPart: (part: TextStreamPart<ToolSet>) => void,
): Promise<Step> {
  const stream = streamText({
    ...request,
    // The SDK's retries miss all that goes wrong once a stream has begun.
    maxRetries: 0,
    // The history is ours: nothing may depend on what OpenAI has kept.
    providerOptions: {openai: {store: false}},
    // Errors arrive in the stream too. By default they would be logged with the whole request.
    onError: () => undefined,
  });
  try {
    for await (const part of stream.fullStream) {
      if (part.type === 'error') throw part.error;
      onPart(part);
    }
  } catch (error) {
    throw providerFailure(error);
  }
  request.abortSignal?.throwIfAborted();
  const [step] = await stream.steps;
  const {warnings, finishReason, rawFinishReason} = step;
  if (warnings?.length) log('model_warning', {warnings});
  if (finishReason === 'stop' || finishReason === 'tool-calls') return step;
  if (finishReason === 'length') throw new TurnFailure('cutOff', rawFinishReason);
  if (finishReason === 'content-filter') throw new TurnFailure('declined', rawFinishReason);
  throw rawFinishReason
    ? new TurnFailure('invalidOutput', rawFinishReason, 0)
    : providerFailure(new Error('The stream ended without a finish reason.'));
}
