import {createHash} from 'node:crypto';
import type {Provider} from '../config';
import type {Wire} from './test-client';

/** One answer of a model: text, or a call of `tool`. */
interface Output {
  readonly id: string;
  readonly tool?: string;
  readonly whole: string;
  readonly cutOff?: boolean;
  readonly request: Wire;
}

/** A provider's streaming API, as its reference documents it. */
interface Format {
  readonly model: string;
  readonly path: string;
  readonly keyVariable: string;
  readonly keyHeader: string;
  stream(output: Output): {start: unknown[]; delta(text: string): unknown[]; end: unknown[]};
  error(status: number, message: string, fields?: object): {status: number; body: object};
  /** The event that ends a stream when the provider is overloaded. */
  readonly overload: object;
  /** The message of the 400 that a request gets, if it breaks a rule for replayed thinking. */
  objection?(request: Wire): string | undefined;
}

const openAiError: Format['error'] = (status, message, fields) => ({
  status,
  body: {error: {message, type: 'invalid_request_error', param: null, code: null, ...fields}},
});

const chatCompletions: Format = {
  model: 'local/llama',
  path: '/v1/chat/completions',
  keyVariable: 'MODEL_API_KEY',
  keyHeader: 'authorization',
  error: openAiError,
  overload: {error: {message: 'The server is overloaded.', type: 'server_error', code: 503}},
  stream({id, tool, cutOff}) {
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      id,
      object: 'chat.completion.chunk',
      created: 1,
      model: 'm',
      choices: [{index: 0, delta, finish_reason}],
    });
    const call = {index: 0, id, type: 'function', function: {name: tool, arguments: ''}};
    return {
      start: [chunk({role: 'assistant', ...(tool && {tool_calls: [call]})})],
      delta: text => [
        chunk(tool ? {tool_calls: [{index: 0, function: {arguments: text}}]} : {content: text}),
      ],
      end: [chunk({}, cutOff ? 'length' : tool ? 'tool_calls' : 'stop'), '[DONE]'],
    };
  },
};

const responses: Format = {
  model: 'gpt-6.1-terra',
  path: '/v1/responses',
  keyVariable: 'OPENAI_API_KEY',
  keyHeader: 'authorization',
  error: openAiError,
  overload: {
    type: 'error',
    sequence_number: 9,
    error: {type: 'server_error', code: 'server_is_overloaded', message: 'Overloaded', param: null},
  },
  stream({id, tool, whole}) {
    const item = tool
      ? {type: 'function_call', id: `fc_${id}`, call_id: id, name: tool}
      : {type: 'message', id: `msg_${id}`, role: 'assistant'};
    const done = tool
      ? {arguments: whole}
      : {content: [{type: 'output_text', text: whole, annotations: []}]};
    return {
      start: [
        {type: 'response.created', response: {id: `resp_${id}`, created_at: 1, model: 'm'}},
        {
          type: 'response.output_item.added',
          output_index: 0,
          item: {...item, status: 'in_progress', ...(tool ? {arguments: ''} : {content: []})},
        },
      ],
      delta: delta => [
        {
          type: tool ? 'response.function_call_arguments.delta' : 'response.output_text.delta',
          item_id: item.id,
          output_index: 0,
          delta,
        },
      ],
      end: [
        {
          type: 'response.output_item.done',
          output_index: 0,
          item: {...item, ...done, status: 'completed'},
        },
        {type: 'response.completed', response: {usage: {input_tokens: 1, output_tokens: 1}}},
      ],
    };
  },
};

/** Claude binds a thinking block to the system prompt, the tools and the messages before it. */
function signatureAt({system, tools, messages}: Wire, index: number): string {
  const prefix = JSON.stringify([system, tools, messages.slice(0, index)]);
  return createHash('sha256').update(prefix).digest('base64');
}

const messages: Format = {
  model: 'claude-sonnet-5-5',
  path: '/v1/messages',
  keyVariable: 'ANTHROPIC_API_KEY',
  keyHeader: 'x-api-key',
  error: (status, message, fields) => ({
    status,
    body: {
      type: 'error',
      error: {type: status < 500 ? 'invalid_request_error' : 'api_error', message, ...fields},
    },
  }),
  overload: {type: 'error', error: {type: 'overloaded_error', message: 'Overloaded'}},
  objection(request) {
    const isMoved = request.messages.some(({content}: Wire, index: number) =>
      content.some(
        (block: Wire) =>
          block.type === 'thinking' && block.signature !== signatureAt(request, index),
      ),
    );
    return isMoved ? 'The block is bound to a different conversation.' : undefined;
  },
  stream: ({id, tool, request}) => ({
    start: [
      {
        type: 'message_start',
        message: {
          id: `msg_${id}`,
          type: 'message',
          role: 'assistant',
          content: [],
          model: 'm',
          usage: {input_tokens: 1, output_tokens: 1},
        },
      },
      {type: 'content_block_start', index: 0, content_block: {type: 'thinking', thinking: ''}},
      {
        type: 'content_block_delta',
        index: 0,
        delta: {type: 'signature_delta', signature: signatureAt(request, request.messages.length)},
      },
      {type: 'content_block_stop', index: 0},
      {
        type: 'content_block_start',
        index: 1,
        content_block: tool
          ? {type: 'tool_use', id, name: tool, input: {}}
          : {type: 'text', text: ''},
      },
    ],
    delta: text => [
      {
        type: 'content_block_delta',
        index: 1,
        delta: tool ? {type: 'input_json_delta', partial_json: text} : {type: 'text_delta', text},
      },
    ],
    end: [
      {type: 'content_block_stop', index: 1},
      {
        type: 'message_delta',
        delta: {stop_reason: tool ? 'tool_use' : 'end_turn', stop_sequence: null},
        usage: {output_tokens: 1},
      },
      {type: 'message_stop'},
    ],
  }),
};

const generateContent: Format = {
  model: 'gemini-3.8-flash',
  path: '/v1/models/gemini-3.8-flash:streamGenerateContent?alt=sse',
  keyVariable: 'GEMINI_API_KEY',
  keyHeader: 'x-goog-api-key',
  error: (code, message, fields) =>
    code === 401
      ? {
          status: 400,
          body: {
            error: {
              code: 400,
              message: 'API key not valid. Please pass a valid API key.',
              status: 'INVALID_ARGUMENT',
            },
          },
        }
      : {status: code, body: {error: {code, message, status: 'UNKNOWN', ...fields}}},
  overload: {error: {code: 503, message: 'The model is overloaded.', status: 'UNAVAILABLE'}},
  objection({contents}) {
    const question = contents.findLastIndex(
      ({role, parts}: Wire) => role === 'user' && parts[0].text,
    );
    const isUnsigned = contents
      .slice(question)
      .some(({parts}: Wire) => parts[0].functionCall && !parts[0].thoughtSignature);
    return isUnsigned ? 'Function call is missing a thought_signature.' : undefined;
  },
  stream({tool, whole}) {
    const chunk = (part: object, finishReason?: string) => ({
      candidates: [{content: {role: 'model', parts: [part]}, finishReason, index: 0}],
    });
    // Gemini sends a call in one piece.
    const last = tool
      ? {functionCall: {name: tool, args: JSON.parse(whole)}, thoughtSignature: 'c2lnbmF0dXJl'}
      : {text: ''};
    return {start: [], delta: text => (tool ? [] : [chunk({text})]), end: [chunk(last, 'STOP')]};
  },
};

export const providerFormats: Record<Provider, Format> = {
  compatible: chatCompletions,
  openai: responses,
  anthropic: messages,
  gemini: generateContent,
};
