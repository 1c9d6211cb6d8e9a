import {basicCatalog, type ModelOutputOptions} from 'a2ui-renderer/protocol';
import {expressReader} from 'a2ui-renderer/protocol/express';
import {parseModelOutput} from 'a2ui-renderer/transport';
import fc from 'fast-check';
import {concat, from, of, throwError, type Observable} from 'rxjs';
import {create, line, write} from './test-support/listen';

function collect(tokens$: Observable<string | Uint8Array>, options?: ModelOutputOptions) {
  const result = {prose: '', others: [] as unknown[], failure: undefined as unknown};
  tokens$.pipe(parseModelOutput(options)).subscribe({
    next: event =>
      event.type === 'prose' ? (result.prose += event.text) : result.others.push(event),
    error: error => (result.failure = error),
  });
  return result;
}

describe('parseModelOutput', () => {
  it('gives the same result for any split of the bytes, inside a character too', () => {
    const cuts = fc.uniqueArray(fc.nat(250), {maxLength: 80, size: 'max'});
    fc.assert(
      fc.property(fc.string({unit: 'grapheme'}), cuts, (words, cuts) => {
        const message = write(`📈${words}`);
        const bytes = new TextEncoder().encode(
          `\uFEFF売上です。\r\n\`\`\`json\r\n${line(message)}\`\`\``,
        );
        const starts = [0, ...cuts.sort((a, b) => a - b)];
        expect(
          collect(from(starts.map((start, index) => bytes.slice(start, starts[index + 1])))),
        ).toEqual({
          prose: '売上です。\r\n',
          others: [{type: 'message', message}],
          failure: undefined,
        });
      }),
      {seed: 1, numRuns: 300},
    );
  });

  it('reads Express, anew for each subscriber', () => {
    const options = {express: expressReader(basicCatalog)};
    const tokens$ = of('Here.\n<a2', 'ui>\nroot = Te', 'xt("Hi")\n</a2ui>');
    const components = [{id: 'root', component: 'Text', text: 'Hi'}];
    const first = collect(tokens$, options);
    expect(first.prose).toBe('Here.\n');
    expect(first.others.at(-1)).toEqual({
      type: 'message',
      message: {version: 'v0.9', updateComponents: {surfaceId: 'main', components}},
      line: 3,
    });
    expect(collect(tokens$, options)).toEqual(first);
  });

  it('reports what a failing stream cut off, and then fails', () => {
    const {others, failure} = collect(
      concat(
        of(line(create), '{"version":'),
        throwError(() => 'lost'),
      ),
    );
    expect(others).toEqual([
      {type: 'message', message: create},
      {
        type: 'error',
        message: 'Line 2: A message was cut off.',
        line: 2,
        cause: 'A message was cut off.',
      },
    ]);
    expect(failure).toBe('lost');
  });
});
