import {buildContextPrompt, splitA2UISchemaContext} from '@ag-ui/a2ui-toolkit';
import {AbstractAgent, EventType, type BaseEvent, type RunAgentInput} from '@ag-ui/client';
import {randomUUID} from 'node:crypto';
import {from} from 'rxjs';
import {tokensOf} from './order-form';

/** Stands in for a model that calls the app's tool, and says what came of it. */
export class RefundAgent extends AbstractAgent {
  readonly inputs: RunAgentInput[] = [];
  /** The prompt of each run, as AG-UI's toolkit writes it for the framework adapters. */
  readonly prompts: string[] = [];

  run(input: RunAgentInput) {
    const [a2ui_schema, context] = splitA2UISchemaContext(input.context);
    this.prompts.push(buildContextPrompt({'ag-ui': {a2ui_schema, context}}));
    this.inputs.push(input);
    return from(this.events(input));
  }

  private *events({threadId, runId, messages, resume}: RunAgentInput): Generator<BaseEvent> {
    const last = messages.at(-1)!;
    let outcome;
    yield {type: EventType.RUN_STARTED, threadId, runId};
    if (resume) {
      yield* say(`Booked for ${resume[0].payload.day}.`);
    } else if (last.role === 'tool') {
      const {receipt, error} = JSON.parse(last.content as string);
      yield* say(receipt ? `Refunded, with receipt ${receipt}.` : `No refund: ${error}`);
    } else if (last.content === 'Show the stock') {
      const components = [{id: 'root', component: 'StockLevel', count: 7}];
      yield* call('render_a2ui', {surfaceId: 'stock', components});
    } else if (last.content === 'Collect it') {
      const properties = {
        day: {title: 'Day', enum: ['Monday', 'Friday']},
        note: {title: 'Note for the driver', type: 'string'},
      };
      const responseSchema = {type: 'object', properties, required: ['day']};
      const message = 'When should we collect the parcel?';
      outcome = {
        type: 'interrupt',
        interrupts: [{id: 'when', reason: 'input_required', message, responseSchema}],
      };
    } else {
      yield* call('refund', {order: 'A-1042', amount: 19.5}, 'sealed');
    }
    yield {type: EventType.RUN_FINISHED, threadId, runId, outcome};
  }
}

function* say(text: string): Generator<BaseEvent> {
  const messageId = randomUUID();
  yield {type: EventType.TEXT_MESSAGE_START, messageId, role: 'assistant'};
  for (const delta of tokensOf(text))
    yield {type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta};
  yield {type: EventType.TEXT_MESSAGE_END, messageId};
}

function* call(toolCallName: string, args: object, encryptedValue?: string): Generator<BaseEvent> {
  const toolCallId = randomUUID();
  yield {type: EventType.TOOL_CALL_START, toolCallId, toolCallName};
  for (const delta of tokensOf(JSON.stringify(args)))
    yield {type: EventType.TOOL_CALL_ARGS, toolCallId, delta};
  yield {type: EventType.TOOL_CALL_END, toolCallId};
  if (encryptedValue)
    yield {
      type: EventType.REASONING_ENCRYPTED_VALUE,
      subtype: 'tool-call',
      entityId: toolCallId,
      encryptedValue,
    };
}
