import {isRecord} from 'a2ui-renderer/protocol';
import {
  A2uiTransportError,
  isEventStream,
  readEvents,
  readText,
  type A2uiChannel,
} from 'a2ui-renderer/transport';

/**
 * Prepares a response for the SDK, which would read a body of any length, lose the events just
 * before a drop, and throw in a browser on a file's bytes.
 */
export async function guardResponse(response: Response, channel: A2uiChannel): Promise<Response> {
  const {headers} = response;
  if (!isEventStream(response)) {
    let text = '';
    for await (const more of readText(response, channel)) {
      text += more;
      if (text.length > channel.maxMessageLength) {
        throw new A2uiTransportError(channel.labels.tooLarge(channel.maxMessageLength));
      }
    }
    return new Response(withoutFileBytes(text), {headers});
  }

  const events = readEvents(response, channel);
  const encoder = new TextEncoder();
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      const {done, value} = await events.next();
      if (done) return controller.close();
      const data = withoutFileBytes(value.data).replaceAll('\n', ' ');
      controller.enqueue(encoder.encode(`event: ${value.event ?? 'message'}\ndata: ${data}\n\n`));
    },
    cancel: async () => void (await events.return(undefined)),
  };
  return new Response(new ReadableStream(source, {highWaterMark: 0}), {headers});
}

function withoutFileBytes(json: string): string {
  if (!/"(raw|bytes)"\s*:/.test(json)) return json;
  return JSON.stringify(JSON.parse(json), function (this: object, key, value: unknown) {
    const holdsParts = key === 'parts' && ('messageId' in this || 'artifactId' in this);
    return holdsParts && Array.isArray(value) ? value.filter(part => !hasBytes(part)) : value;
  });
}

function hasBytes(part: unknown): boolean {
  return isRecord(part) && ('raw' in part || (isRecord(part['file']) && 'bytes' in part['file']));
}
