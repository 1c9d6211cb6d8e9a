import type {Received, Reply, Script} from './script';

declare const __karma__: {config: {scriptServer: string}};

/** A step that waits for `proceed()`, or for ever. */
export const wait = {wait: true} as const;

/** Sets up a real server that gives these replies in turn. */
export async function serve(replies: Reply[], options: Omit<Script, 'replies'> = {}) {
  const {scriptServer} = __karma__.config;
  const control = async (path: string, body = {}) => {
    const init = {
      method: 'POST',
      headers: {'Content-Type': 'application/json'},
      body: JSON.stringify(body),
    };
    return (await fetch(`${scriptServer}/control${path}`, init)).json();
  };
  const id: string = await control('', {...options, replies});
  return {
    url: `${scriptServer}/agents/${id}`,
    received: (): Promise<Received[]> => control(`/${id}/received`),
    proceed: () => control(`/${id}/proceed`),
    /** Cuts the open connections. */
    drop: () => control(`/${id}/drop`),
  };
}

/** A reply of server-sent events. An object is an event's data, and a string is sent as it is. */
export function eventStream(...events: (object | string)[]): Reply {
  const steps = events.map(event =>
    typeof event === 'string' || event === wait
      ? (event as string)
      : `data: ${JSON.stringify(event)}\n\n`,
  );
  return {type: 'text/event-stream', steps};
}
