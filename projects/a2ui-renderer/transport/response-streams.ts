import {createParser, type EventSourceMessage} from 'eventsource-parser';
import type {A2uiChannel} from './channel';
import {inTime, SilenceError} from './silence';
import {A2uiTransportError} from './transport-error';

/** Whether a response holds server-sent events. */
export function isEventStream(response: Response): boolean {
  return /^text\/event-stream/i.test(response.headers.get('Content-Type') ?? '');
}

/** The text of a response, as it arrives. */
export async function* readText(
  response: Response,
  channel: A2uiChannel,
  idleTimeout = channel.idleTimeout,
): AsyncGenerator<string> {
  // A pipe would discard the text that it holds when the connection drops.
  const decoder = new TextDecoder();
  const reader = response.body?.getReader();
  try {
    while (reader) {
      const {done, value} = await inTime(reader.read(), idleTimeout, channel.labels.silent);
      yield decoder.decode(value, {stream: !done});
      if (done) return;
    }
  } catch (error) {
    if (error instanceof SilenceError) throw error;
    throw new A2uiTransportError(channel.labels.dropped, 'offline');
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

/** The server-sent events of a response, as they arrive. */
export async function* readEvents(
  response: Response,
  channel: A2uiChannel,
  {onRetry, idleTimeout}: {onRetry?: (milliseconds: number) => void; idleTimeout?: number} = {},
): AsyncGenerator<EventSourceMessage> {
  const {labels, maxMessageLength} = channel;
  if (!isEventStream(response)) {
    response.body?.cancel().catch(() => undefined);
    throw new A2uiTransportError(labels.unreadable('Its Content-Type is not text/event-stream.'));
  }
  const events: EventSourceMessage[] = [];
  let overflowed = false;
  const parser = createParser({
    maxBufferSize: maxMessageLength,
    onEvent: event => events.push(event),
    onError: error => (overflowed ||= error.type === 'max-buffer-size-exceeded'),
    onRetry,
  });
  for await (const text of readText(response, channel, idleTimeout)) {
    parser.feed(text);
    yield* events.splice(0);
    if (overflowed) throw new A2uiTransportError(labels.tooLarge(maxMessageLength));
  }
}
