import {A2uiTransportError, type A2uiChannel} from 'a2ui-renderer/transport';
import {isEventStream, readEvents, readText} from './engine';
import {adaptResponse} from './without-buffer';

/** Prepares a response for the SDK, which would read a body of any length and hide a drop. */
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
    return new Response(adaptResponse(text), {headers});
  }

  const events = readEvents(response, channel);
  const encoder = new TextEncoder();
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(controller) {
      const {done, value} = await events.next();
      if (done) return controller.close();
      const data = adaptResponse(value.data).replaceAll('\n', ' ');
      controller.enqueue(encoder.encode(`event: ${value.event ?? 'message'}\ndata: ${data}\n\n`));
    },
    cancel: async () => void (await events.return(undefined)),
  };
  return new Response(new ReadableStream(source, {highWaterMark: 0}), {headers});
}
