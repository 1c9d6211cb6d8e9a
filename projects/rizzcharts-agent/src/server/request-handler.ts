import type {Message, SendMessageRequest, StreamResponse, Task} from '@a2a-js/sdk';
import {RequestMalformedError} from '@a2a-js/sdk/errors';
import {DefaultRequestHandler, type ServerCallContext} from '@a2a-js/sdk/server';
import {DatabaseFailure} from '../data/database-failure';

const japaneseFailure =
  'エージェントのデータベースを利用できません。しばらくしてから再試行してください。';
const streaming = 'streaming';

/** A client may choose its own, and it becomes a key in the database. */
const contextIdPattern = /^[^\p{C}]{0,200}$/u;

/** Whether a call's client reads the answer as it grows. */
export function isStreaming(context: ServerCallContext): boolean {
  return context.state.has(streaming);
}

/** The SDK's handler, which also checks context ids and notes whether a client is streaming. */
export class SalesRequestHandler extends DefaultRequestHandler {
  override async sendMessage(
    request: SendMessageRequest,
    context: ServerCallContext,
  ): Promise<Message | Task> {
    checkContextId(request);
    return super.sendMessage(request, context);
  }

  override async *sendMessageStream(
    request: SendMessageRequest,
    context: ServerCallContext,
  ): AsyncGenerator<StreamResponse, void, undefined> {
    checkContextId(request);
    context.state.set(streaming, true);
    try {
      yield* super.sendMessageStream(request, context);
    } catch (error) {
      const isJapanese = request.message?.metadata?.['rizzcharts']?.language === 'ja';
      if (error instanceof DatabaseFailure && isJapanese) error.message = japaneseFailure;
      throw error;
    }
  }
}

function checkContextId({message}: SendMessageRequest): void {
  if (!contextIdPattern.test(message?.contextId ?? '')) {
    throw new RequestMalformedError('A contextId has at most 200 printable characters.');
  }
}
