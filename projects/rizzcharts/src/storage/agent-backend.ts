import type {A2uiChannel} from 'a2ui-renderer/transport';
import {contextIdOf} from '../conversations/saved-conversation';
import type {Backend, Entry, Saved} from './backend';
import {summaryOf} from './formats';

/** Keeps documents in the RizzCharts agent's database, under the user who has signed in. */
export class AgentBackend implements Backend {
  constructor(
    private readonly url: string,
    private readonly channel: A2uiChannel,
  ) {}

  list(): Promise<Entry[]> {
    return this.request('');
  }

  async read(key: string): Promise<Saved | undefined> {
    return (await this.request<Saved | null>(key)) ?? undefined;
  }

  async write(key: string, value: unknown, version?: string): Promise<string | undefined> {
    const change = {version, value, summary: summaryOf(key, value), contextId: contextIdOf(value)};
    const json = new Blob([JSON.stringify(change)]).stream();
    const answer = await this.request<{version: string | null}>(key, {
      method: 'PUT',
      headers: {'Content-Type': 'application/json', 'Content-Encoding': 'gzip'},
      body: await new Response(json.pipeThrough(new CompressionStream('gzip'))).arrayBuffer(),
    });
    return answer.version ?? undefined;
  }

  remove(key: string): Promise<void> {
    return this.request(key, {method: 'DELETE'});
  }

  private async request<T>(key: string, init?: RequestInit): Promise<T> {
    // The channel's own limit ends with the headers.
    const signal = AbortSignal.timeout(120_000);
    const url = `${this.url}/documents/${encodeURIComponent(key)}`;
    return (await this.channel.fetch(url, {...init, signal})).json();
  }
}
