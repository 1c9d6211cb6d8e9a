import {A2UIMiddleware, RENDER_A2UI_TOOL_NAME} from '@ag-ui/a2ui-middleware';
import {AbstractAgent, EventType, type BaseEvent, type RunAgentInput} from '@ag-ui/client';
import {RunAgentInputSchema} from '@ag-ui/core/schemas';
import {EventEncoder} from '@ag-ui/encoder';
import express from 'express';
import {randomUUID} from 'node:crypto';
import {from} from 'rxjs';
import {orderForm, tokensOf} from './order-form';

/** Stands in for a model: calls the middleware's tool, and confirms the action that comes back. */
export class ScriptedAgent extends AbstractAgent {
  readonly inputs: RunAgentInput[] = [];

  run(input: RunAgentInput) {
    this.inputs.push(input);
    return from(this.events(input));
  }

  private *events({threadId, runId, messages}: RunAgentInput): Generator<BaseEvent> {
    // The middleware turns an action into a tool call and its result.
    const call = messages.at(-1)?.role === 'tool' ? messages.at(-2) : undefined;
    const action = call?.role === 'assistant' && JSON.parse(call.toolCalls![0].function.arguments);
    const [messageId, toolCallId] = [randomUUID(), randomUUID()];

    yield {type: EventType.RUN_STARTED, threadId, runId};
    yield {type: EventType.TEXT_MESSAGE_START, messageId, role: 'assistant'};
    for (const delta of tokensOf(
      action ? `Ordered: ${action.context.item}.` : 'What do you need?',
    )) {
      yield {type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta};
    }
    yield {type: EventType.TEXT_MESSAGE_END, messageId};
    if (!action) {
      yield {type: EventType.TOOL_CALL_START, toolCallId, toolCallName: RENDER_A2UI_TOOL_NAME};
      for (const delta of tokensOf(JSON.stringify(orderForm))) {
        yield {type: EventType.TOOL_CALL_ARGS, toolCallId, delta};
      }
      yield {type: EventType.TOOL_CALL_END, toolCallId};
    }
    yield {type: EventType.RUN_FINISHED, threadId, runId};
  }
}

/** Serves an agent through AG-UI's own schema, A2UI middleware and encoder. */
export function agUiServer(agent: AbstractAgent) {
  const middleware = new A2UIMiddleware({injectA2UITool: true});
  return express().post('/', express.json(), (request, response) => {
    const input = RunAgentInputSchema.parse(request.body) as RunAgentInput;
    const encoder = new EventEncoder({accept: request.get('Accept')});
    response.type(encoder.getContentType());
    middleware.run(input, agent).subscribe({
      next: event => response.write(encoder.encode(event)),
      error: error => response.destroy(error),
      complete: () => response.end(),
    });
  });
}
