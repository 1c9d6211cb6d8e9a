import type {Message} from '@a2a-js/sdk';
import {z} from 'zod';
import {todayIn} from '../data/days';
import {isRecord} from '../is-record';
import type {ClientInput} from '../turn/turn';

const maxErrors = 5;
const maxErrorLength = 600;

const action = z.object({
  name: z.string(),
  surfaceId: z.string().default(''),
  context: z.record(z.string(), z.unknown()).default({}),
});

const app = z.object({
  timeZone: z.string().refine(isTimeZone).optional().catch(undefined),
  language: z.enum(['en', 'ja']).optional().catch(undefined),
  view: z.unknown().optional(),
});

/** Takes the text, the actions and the errors out of a message, in any version of A2UI. */
export function readClientInput({parts, metadata}: Message): ClientInput {
  const contents = parts.flatMap(part => part.content ?? []);
  const messages = contents
    .flatMap(content => (content.$case === 'data' ? content.value : []))
    .filter(isRecord);
  return {
    text: contents
      .flatMap(content => (content.$case === 'text' ? content.value : []))
      .join('\n')
      .trim(),
    actions: messages.flatMap(
      message => action.safeParse(message['userAction'] ?? message['action']).data ?? [],
    ),
    errors: messages
      .flatMap(message => message['error'] ?? [])
      .slice(0, maxErrors)
      .map(error => JSON.stringify(error).slice(0, maxErrorLength)),
    app: app.safeParse(metadata?.['rizzcharts']).data,
  };
}

function isTimeZone(timeZone: string): boolean {
  try {
    return !!todayIn(timeZone);
  } catch {
    return false;
  }
}
