import {inject, Injectable} from '@angular/core';
import {createParser} from 'eventsource-parser';
import {Session} from '../agent/session';
import {REQUEST_OPTIONS} from '../agent/transport';
import type {ImportChoices, ImportList, JobEvent, Outcome, Problem, Progress} from './contract';
import {DataInUse} from './data-in-use';

/** Why something could not be done: as the agent says, or as the browser found. */
export interface Trouble extends Omit<Problem, 'code' | 'message'> {
  readonly code: Problem['code'] | 'unreachable' | 'signed_out' | 'busy' | 'several_files';
}

/** A request that came to nothing. */
export class DataError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.code);
  }
}

/** The trouble behind an error. Any but a `DataError` is the network's. */
export function troubleOf(error: unknown): Trouble {
  return error instanceof DataError ? error.trouble : {code: 'unreachable'};
}

/** An upload, and how to read it. */
export interface JobRequest {
  readonly upload: string;
  readonly choices: ImportChoices;
  readonly name: string;
}

/** For an answer that names no problem, such as a proxy's. */
const troubleByStatus: Record<number, Trouble['code']> = {
  401: 'signed_out',
  413: 'too_large',
  429: 'busy',
  502: 'unreachable',
  503: 'unreachable',
  504: 'unreachable',
};

/** Calls the agent's routes for data. */
@Injectable({providedIn: 'root'})
export class DataClient {
  private readonly data = inject(DataInUse);
  private readonly session = inject(Session);
  private readonly options = inject(REQUEST_OPTIONS);

  /** Sends a file, and gives the key to it. `fetch` cannot tell how much has been sent. */
  async upload(file: File, onSent: (part: number) => void, signal: AbortSignal): Promise<string> {
    const headers = await this.headers();
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open('POST', `${this.data.url}/uploads`);
    for (const header of headers) request.setRequestHeader(...header);
    request.responseType = 'json';
    request.upload.onprogress = ({loaded, total}) => onSent(loaded / total);
    signal.addEventListener('abort', () => request.abort());
    await new Promise(resolve => {
      request.onloadend = resolve;
      request.send(file);
    });
    if (request.status === 201) return request.response.upload;
    throw request.status
      ? this.refusal(request.status, request.response)
      : new DataError({code: await whyUnsent(file)});
  }

  /** Previews or imports an upload. Aborting cancels it in the agent too. */
  async run(
    path: 'preview' | 'imports',
    job: JobRequest,
    onProgress: (progress: Progress) => void,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const {body} = await this.request('POST', path, job, signal);
    const events: JobEvent[] = [];
    const parser = createParser({onEvent: ({data}) => events.push(JSON.parse(data))});
    const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      parser.feed(chunk.value);
      for (const event of events.splice(0)) {
        if ('outcome' in event) return event.outcome;
        if ('problem' in event) throw new DataError(event.problem);
        onProgress(event.progress);
      }
    }
    throw new DataError({code: 'unreachable'});
  }

  async leftOut(job: JobRequest, signal: AbortSignal): Promise<Blob> {
    return (await this.request('POST', 'left-out', job, signal)).blob();
  }

  /** The agent deletes an upload by itself in the end, so a failure does not matter. */
  discard(upload: string): void {
    this.request('POST', 'discard', {upload}).catch(() => undefined);
  }

  async list(signal: AbortSignal): Promise<ImportList> {
    return (await this.request('GET', 'imports', undefined, signal)).json();
  }

  async undo(id: string): Promise<void> {
    await this.request('DELETE', `imports/${id}`);
  }

  async useGenerated(generated: boolean): Promise<void> {
    await this.request('PUT', 'generated', {generated});
  }

  private async request(
    method: string,
    path: string,
    body?: object,
    signal?: AbortSignal,
  ): Promise<Response> {
    const response = await fetch(`${this.data.url}/${path}`, {
      method,
      headers: [...(await this.headers()), ['Content-Type', 'application/json']],
      body: JSON.stringify(body),
      signal,
    });
    if (response.ok) return response;
    throw this.refusal(response.status, await response.json().catch(() => null));
  }

  private async headers(): Promise<Headers> {
    const {headers} = this.options;
    return new Headers(typeof headers === 'function' ? await headers() : headers);
  }

  private refusal(status: number, body: {problem?: Problem} | null): DataError {
    if (status === 401) void this.session.check();
    return new DataError(body?.problem ?? {code: troubleByStatus[status] ?? 'failed'});
  }
}

/** A folder, or a file that has changed since it was chosen, fails like a lost connection. */
function whyUnsent(file: File): Promise<Trouble['code']> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => 'unreachable',
      () => 'no_file',
    );
}
