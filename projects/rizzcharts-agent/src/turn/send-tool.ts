import {encodeSurface} from 'a2ui-renderer/protocol';
import {tool, type ToolSet} from 'ai';
import {z} from 'zod';
import type {Outcome, Stage} from './composition';
import {StreamedCall} from './streamed-call';
import {newSurfaceId} from './surface-id';
import {composingGuide} from './system-prompt';
import {toolInput} from './tool-input';

const inputSchema = toolInput(
  z.object({
    resultId: z.string().describe("Shows this result's ready-made view.").optional(),
    // A string, because Gemini takes no schema for an object of any shape.
    a2ui_json: z.string().describe('Or a JSON list of your own A2UI messages.').optional(),
  }),
);

/** Shows a result's ready-made view, or A2UI that the model wrote, for one turn. */
export class SendTool {
  readonly #calls = new Map<string, StreamedCall>();

  /** The definitions for the AI SDK. */
  readonly tools: ToolSet = {
    send_a2ui_json_to_client: tool({
      description: 'Shows the user a view.',
      inputSchema,
      strict: false,
      onInputDelta: ({toolCallId, inputTextDelta}) => {
        if (this.stage.reply.streaming) this.#call(toolCallId).write(inputTextDelta);
      },
      execute: ({resultId, a2ui_json: a2uiJson}, {toolCallId}): Outcome =>
        a2uiJson ? this.#call(toolCallId).finish(a2uiJson) : this.#showResult(resultId),
    }),
    describe_catalog: tool({
      description: 'How to write a2ui_json. Only for what no ready-made view shows.',
      inputSchema: toolInput(z.object({})),
      execute: () => composingGuide(this.stage.display),
    }),
  };

  constructor(private readonly stage: Stage) {}

  /** Withdraws what was shown of calls that never ran: they were cut off, or were not JSON. */
  endStep(): void {
    for (const call of this.#calls.values()) call.abandon();
    this.#calls.clear();
  }

  #call(id: string): StreamedCall {
    if (!this.#calls.has(id)) this.#calls.set(id, new StreamedCall(this.stage));
    return this.#calls.get(id)!;
  }

  #showResult(resultId = ''): Outcome {
    const {display, results, reply, state} = this.stage;
    const view = results.get(resultId);
    if (!view) {
      const known = [...results.keys()].join(', ') || 'none yet, so call a data tool first';
      return {error: `Give a2ui_json, or a resultId of this turn: ${known}.`};
    }
    state.view = view.state;
    const source = {...view, surfaceId: newSurfaceId('sales'), catalog: display.catalog};
    reply.a2ui(encodeSurface(source, display.version));
    return {surfaceIds: [source.surfaceId]};
  }
}
