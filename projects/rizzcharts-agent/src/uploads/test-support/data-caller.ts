import {EventSourceParserStream} from 'eventsource-parser/stream';
import type {ImportList} from '../../import/preview';
import type {DataStatus, JobEvent} from '../messages';

/** Calls the routes for data, on each of the replicas in turn. */
export class DataCaller {
  private requests = 0;

  constructor(
    private readonly urls: string[],
    private readonly headers: Record<string, string> = {},
  ) {}

  /** Sends a text or bytes as they are, and anything else as JSON. */
  send(method: string, path: string, body?: string | object) {
    const isFile = typeof body === 'string' || body instanceof Blob;
    return fetch(`${this.urls[this.requests++ % this.urls.length]}/agent/data/${path}`, {
      method,
      headers: {...this.headers, 'Content-Type': isFile ? 'text/csv' : 'application/json'},
      body: isFile ? body : JSON.stringify(body),
    });
  }

  async status(): Promise<DataStatus> {
    return (await this.send('GET', '')).json();
  }

  async list(): Promise<ImportList> {
    return (await this.send('GET', 'imports')).json();
  }

  async upload(content: string | Blob): Promise<string> {
    return (await (await this.send('POST', 'uploads', content)).json()).upload;
  }

  /** A job's events. To stop reading them is to hang up. */
  async *events(path: 'preview' | 'imports', job: object): AsyncGenerator<JobEvent, void> {
    const response = await this.send('POST', path, job);
    if (!response.ok) throw new Error(await response.text());
    const text = response.body!.pipeThrough(new TextDecoderStream());
    for await (const {data} of text.pipeThrough(new EventSourceParserStream())) {
      yield JSON.parse(data);
    }
  }

  /** A job's outcome. It throws the code of a problem. */
  async outcome(path: 'preview' | 'imports', job: object) {
    for await (const event of this.events(path, job)) {
      if ('outcome' in event) return event.outcome;
      if ('problem' in event) throw new Error(event.problem.code);
    }
    throw new Error('The job broke off.');
  }

  async import(content: string) {
    const upload = await this.upload(content);
    return (await this.outcome('imports', {upload, name: 'sales.csv'})).record!;
  }
}
