import {
  HttpClient,
  HttpErrorResponse,
  HttpEventType,
  type HttpContext,
  type HttpEvent,
  type HttpResponseBase,
} from '@angular/common/http';
import {inject} from '@angular/core';
import {Subscription} from 'rxjs';
import {absoluteUrl, type A2uiFetch} from './transport-options';

/** Options of `httpClientFetch`. */
export interface HttpClientFetchOptions {
  /** The client to use. Without one, call `httpClientFetch` in an injection context. */
  readonly http?: HttpClient;
  /** What the interceptors are told about each request. */
  readonly context?: HttpContext;
}

/**
 * A `fetch` for transports that sends through `HttpClient`, and so through the app's interceptors.
 * Answers still stream, and a cancelled turn ends its request.
 *
 * ```ts
 * a2aTransport({url: '/agent', fetch: httpClientFetch()});
 * ```
 */
export function httpClientFetch({
  http = inject(HttpClient),
  context,
}: HttpClientFetchOptions = {}): A2uiFetch {
  return (url, {method = 'GET', body, headers, credentials, signal} = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const request = new Subscription(() => signal?.removeEventListener('abort', abort));
      const answer = new StreamedAnswer(resolve, () => request.unsubscribe());
      const fail = (error: unknown): void => {
        request.unsubscribe();
        answer.fail(error);
        reject(error);
      };
      const abort = (): void => fail(signal?.reason);
      signal?.addEventListener('abort', abort);

      const events$ = http.request(method, asAppsWrite(url), {
        body,
        context,
        headers: Object.fromEntries(new Headers(headers)),
        withCredentials: credentials === 'include',
        ...(credentials === 'omit' && {credentials}),
        observe: 'events',
        reportProgress: true,
        responseType: 'text',
        transferCache: false,
      });
      const subscription = events$.subscribe({
        next: event => answer.read(event),
        error: (error: unknown) => {
          if (!(error instanceof HttpErrorResponse)) return fail(error);
          if (error.status >= 300) resolve(responseOf(error, textOf(error.error)));
          // This is how `fetch` says that the network failed.
          fail(new TypeError(error.message));
        },
        complete: () => fail(new Error('An interceptor ended the request without an answer.')),
      });
      request.add(subscription);
    });
}

/** Turns the events of one request into a response whose body grows with them. */
class StreamedAnswer {
  private readonly body: ReadableStream<Uint8Array>;
  private readonly encoder = new TextEncoder();
  private controller!: ReadableStreamDefaultController<Uint8Array>;
  private state: 'waiting' | 'open' | 'ended' = 'waiting';
  private length = 0;

  constructor(
    private readonly respond: (response: Response) => void,
    private readonly stop: () => void,
  ) {
    this.body = new ReadableStream({
      start: controller => void (this.controller = controller),
      cancel: () => void this.end(),
    });
  }

  read(event: HttpEvent<unknown>): void {
    if (event.type === HttpEventType.Sent && this.state === 'open') {
      this.fail(new TypeError('An interceptor repeated a request whose answer had begun.'));
    } else if (event.type === HttpEventType.ResponseHeader) {
      // After a refusal, an interceptor may still renew its token and try again.
      if (event.ok) this.open(event);
    } else if (event.type === HttpEventType.DownloadProgress) {
      this.write('partialText' in event ? textOf(event.partialText) : '');
    } else if (event.type === HttpEventType.Response) {
      this.open(event);
      this.write(textOf(event.body));
      if (this.end()) this.controller.close();
    }
  }

  fail(error: unknown): void {
    if (this.end()) this.controller.error(error);
  }

  private open(head: HttpResponseBase): void {
    if (this.state !== 'waiting') return;
    this.state = 'open';
    this.respond(responseOf(head, this.body));
  }

  /** `HttpClient` gives all the text so far each time. */
  private write(text: string): void {
    if (this.state !== 'open' || text.length <= this.length) return;
    this.controller.enqueue(this.encoder.encode(text.slice(this.length)));
    this.length = text.length;
  }

  /** Tells whether it was still going. */
  private end(): boolean {
    if (this.state === 'ended') return false;
    this.state = 'ended';
    this.stop();
    return true;
  }
}

function responseOf({status, headers}: HttpResponseBase, body: BodyInit): Response {
  return new Response([204, 205, 304].includes(status) ? null : body, {
    status,
    headers: headers.keys().map((name): [string, string] => [name, headers.get(name) ?? '']),
  });
}

/** An interceptor that answers by itself may give an object. */
function textOf(body: unknown): string {
  return typeof body === 'string' ? body : body == null ? '' : JSON.stringify(body);
}

/** Interceptors know the app's own requests by their path, as in `url.startsWith('/api')`. */
function asAppsWrite(url: string | URL): string {
  if (!URL.canParse(url) || !globalThis.location) return `${url}`;
  const {origin, pathname, search, href} = absoluteUrl(`${url}`);
  return origin === location.origin && !pathname.startsWith('//') ? pathname + search : href;
}
