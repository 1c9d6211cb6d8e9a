import {encodeSurface} from 'a2ui-renderer/protocol';
import {tool, zodSchema} from 'ai';
import {z} from 'zod';
import type {Stage} from './composition';
import {StreamedCall} from './streamed-call';
import {newSurfaceId} from './surface-id';

/** The name of the tool that shows things. */
export const sendToolName = 'send_a2ui_json_to_client';

const inputSchema = zodSchema(
  z.object({
    resultId: z.string().describe("Shows this result's ready-made view.").optional(),
    // A string, because Gemini takes no schema for an object of any shape.
    a2ui_json: z
      .string()
      .describe('In place of resultId: a JSON list of A2UI messages of your own.')
      .optional(),
  }),
);

type Outcome = {surfaceIds: string[]} | {error: string};

/** The tool that shows a result's ready-made view, or A2UI that the model wrote, for one turn. */
export class SendTool {
  readonly #calls = new Map<string, StreamedCall>();

  /** The definition for the AI SDK. */
  readonly tool = tool({
    description:
      "Shows the user a data tool's result, or an interface that you compose. Give either resultId or a2ui_json.",
    inputSchema,
    strict: false,
    onInputDelta: ({toolCallId, inputTextDelta}) => {
      if (this.stage.reply.streaming) this.#call(toolCallId).write(inputTextDelta);
    },
    execute: ({resultId, a2ui_json: a2uiJson}, {toolCallId}): Outcome =>
      a2uiJson ? this.#call(toolCallId).finish(a2uiJson) : this.#showResult(resultId),
  });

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
    const {display, results, reply} = this.stage;
    const view = results.get(resultId);
    if (!view) {
      const known = [...results.keys()].join(', ') || 'none yet, so call a data tool first';
      return {error: `Give a2ui_json, or a resultId of this turn: ${known}.`};
    }
    const {components, data} = view;
    this.stage.state.view = view.state;
    const source = {surfaceId: newSurfaceId('sales'), catalog: display.catalog, components, data};
    reply.a2ui(encodeSurface(source, display.version));
    return {surfaceIds: [source.surfaceId]};
  }
}
