import {
  HttpErrorResponse,
  HttpResponse,
  provideHttpClient,
  withFetch,
  withInterceptors,
  type HttpInterceptorFn,
} from '@angular/common/http';
import {TestBed} from '@angular/core/testing';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {A2uiChannel, httpClientFetch, httpTransport} from 'a2ui-renderer/transport';
import {catchError, finalize, of, throwError} from 'rxjs';
import {create, line, listen, until} from './test-support/listen';
import {serve, wait} from './test-support/serve';

const bearer =
  (token: string): HttpInterceptorFn =>
  (request, next) =>
    next(request.clone({setHeaders: {Authorization: `Bearer ${token}`}}));

for (const backend of ['XHR', 'fetch']) {
  describe(`httpClientFetch on ${backend}`, () => {
    function fetchWith(...interceptors: HttpInterceptorFn[]) {
      const features = backend === 'fetch' ? [withFetch()] : [];
      TestBed.configureTestingModule({
        providers: [provideHttpClient(withInterceptors(interceptors), ...features)],
      });
      return TestBed.runInInjectionContext(httpClientFetch);
    }
    function connect(url: string, ...interceptors: HttpInterceptorFn[]) {
      return listen(httpTransport({url, load: false, fetch: fetchWith(...interceptors)}));
    }

    it('streams through the interceptors, with a character split between two pieces', async () => {
      const bytes = [...new TextEncoder().encode(line({text: 'One '}) + line({text: '二'}))];
      const server = await serve([
        {
          type: 'application/jsonl; charset=utf-8',
          steps: [bytes.slice(0, -4), wait, bytes.slice(-4), line(create)],
        },
      ]);
      const link = connect(server.url, bearer('t'));
      const outcome = link.ask();
      await until(link.text);
      expect(link.text()).toBe('One ');
      await server.proceed();

      expect(await outcome).toEqual({outcome: 'completed'});
      expect([link.text(), link.messages]).toEqual(['One 二', [create]]);
      const [{headers, body}] = await server.received();
      expect([headers['authorization'], body]).toEqual(['Bearer t', {text: 'Hello'}]);
    });

    it('ends the request of a cancelled turn', async () => {
      let hasEnded = false;
      const server = await serve([{steps: [line({text: 'One'}), wait]}]);
      const link = connect(server.url, (request, next) =>
        next(request).pipe(finalize(() => (hasEnded = true))),
      );
      const outcome = link.ask();
      await until(link.text);
      link.transport.cancel();
      expect([await outcome, hasEnded]).toEqual([{outcome: 'cancelled'}, true]);
    });

    it('lets an interceptor renew its token after a 401, and words one that stays', async () => {
      const refusal = {status: 401, steps: [line({text: 'No'})]};
      const server = await serve([refusal, {steps: [line({text: 'Yes'})]}, refusal, refusal]);
      const link = connect(server.url, (request, next) =>
        next(request).pipe(catchError(() => bearer('new')(request, next))),
      );
      expect([await link.ask(), link.text()]).toEqual([{outcome: 'completed'}, 'Yes']);
      expect((await link.ask()).message).toContain('did not accept your sign-in (401)');
    });

    it('tells of a connection that drops', async () => {
      const server = await serve([{steps: [line({text: 'One'}), wait]}]);
      const link = connect(server.url);
      const outcome = link.ask();
      await until(link.text);
      await server.drop();
      expect((await outcome).outcome).toBe('offline');
    });

    it("gives an interceptor's own failure in its words", async () => {
      const link = connect('/agent', () => throwError(() => new Error('Sign in first.')));
      expect(await link.ask()).toEqual({outcome: 'failed', message: 'Sign in first.'});
    });

    it("names the app's own origin by its path, and takes an interceptor's answer", async () => {
      const link = connect(`${location.origin}/api/agent?v=1`, ({url}) =>
        of(new HttpResponse({body: {text: url}})),
      );
      await link.ask();
      expect(link.text()).toBe('/api/agent?v=1');
    });

    it("covers each of A2A's requests", async () => {
      const server = await serve([{steps: [{status: 'completed', parts: [{text: 'Hi'}]}]}], {
        a2a: '1.0',
      });
      const link = listen(a2aTransport({url: server.url, fetch: fetchWith(bearer('t'))}));
      expect([await link.ask(), link.text()]).toEqual([{outcome: 'completed'}, 'Hi']);
      const tokens = (await server.received()).map(({headers}) => headers['authorization']);
      expect(tokens).toEqual(['Bearer t', 'Bearer t']);
    });
  });
}

describe('a transport that uses HttpClient itself', () => {
  it('shows the message of an HttpErrorResponse', async () => {
    const channel = new A2uiChannel();
    const refuse = () => Promise.reject(new HttpErrorResponse({status: 403, url: '/agent'}));
    const link = listen({
      ...channel.members(),
      send: refuse,
      ask: () => void channel.runTurn(refuse),
    });
    expect((await link.ask()).message).toContain('/agent: 403');
  });
});
