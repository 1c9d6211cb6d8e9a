import type {A2uiAgentQuestion} from 'a2ui-renderer';
import type {Json, JsonObject, JsonSchema} from 'a2ui-renderer/protocol';
import {isRecord} from './engine';

/** What a run has stopped for. */
export interface Interrupt {
  readonly id: string;
  readonly reason?: unknown;
  readonly message?: unknown;
  readonly toolCallId?: unknown;
  readonly responseSchema?: unknown;
}

/** The answer to an interrupt, which the next run carries. */
export interface ResumeEntry {
  readonly interruptId: string;
  readonly status: 'resolved' | 'cancelled';
  readonly payload?: Json;
}

/** The items of a list that are interrupts. */
export function interruptsIn(list: unknown): Interrupt[] {
  return (Array.isArray(list) ? list : []).filter(
    item => isRecord(item) && typeof item['id'] === 'string',
  );
}

/** An interrupt as a question for the user, about the call that it names. */
export function questionOf(
  interrupt: Interrupt,
  call?: {readonly name: string; readonly arguments: string},
): A2uiAgentQuestion {
  const {id, message} = interrupt;
  return {
    id,
    kind: 'input',
    schema: schemaOf(interrupt),
    ...(typeof message === 'string' && {text: message}),
    ...(call && {call: {name: `${call.name}`, args: readArguments(call.arguments)}}),
  };
}

/**
 * Answers every interrupt, as a run must. What the user typed answers a lone one that takes text.
 * The others are cancelled.
 */
export function resumeEntries(
  interrupts: readonly Interrupt[],
  typed?: string,
  answers?: JsonObject,
): ResumeEntry[] {
  return interrupts.map(interrupt => {
    const {id: interruptId} = interrupt;
    const takesText = interrupts.length === 1 && schemaOf(interrupt).type === 'string';
    const isTyped = takesText && !schemaOf(interrupt).enum;
    const given = answers && Object.hasOwn(answers, interruptId) ? answers[interruptId] : undefined;
    const payload = answers ? given : isTyped ? typed : undefined;
    return payload === undefined
      ? {interruptId, status: 'cancelled'}
      : {interruptId, status: 'resolved', payload};
  });
}

/** The arguments of a call. Text that is no JSON stays text, and so fits no tool's schema. */
export function readArguments(json: string): Json {
  try {
    return JSON.parse(json || '{}') as Json;
  } catch {
    return json;
  }
}

function schemaOf({reason, responseSchema}: Interrupt): JsonSchema {
  if (isRecord(responseSchema) && Object.keys(responseSchema).length) return responseSchema;
  if (reason === 'tool_call')
    return {type: 'object', properties: {approved: {type: 'boolean'}}, required: ['approved']};
  return {type: reason === 'confirmation' ? 'boolean' : 'string'};
}
