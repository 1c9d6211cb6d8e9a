import type {IncomingMessage} from 'node:http';
import type {Duplex} from 'node:stream';
import type {Received, Reply, Script, Step} from '../script';

/** The state of one script as it is played. */
export class ScriptPlayer {
  readonly received: Received[] = [];
  readonly sockets = new Set<Duplex>();
  private permits = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(readonly script: Script) {}

  record({method = '', url = '', headers, socket}: IncomingMessage, body?: unknown) {
    this.received.push({method, path: url, headers: headers as Received['headers'], body});
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
  }

  nextReply(): Reply {
    return this.script.replies.shift() ?? {status: 404};
  }

  async *play({steps = []}: Reply): AsyncGenerator<Exclude<Step, {wait: true}>> {
    for (const step of steps) {
      if (typeof step === 'string' || !('wait' in step)) yield step;
      else if (this.permits) this.permits--;
      else await new Promise<void>(resolve => this.waiting.push(resolve));
    }
  }

  proceed() {
    if (this.waiting.length) this.waiting.shift()!();
    else this.permits++;
  }

  drop() {
    for (const socket of this.sockets) socket.destroy();
  }
}
