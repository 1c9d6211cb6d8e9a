import {parseModelOutput} from 'a2ui-renderer/transport';
import fc from 'fast-check';
import {concat, from, of, throwError, type Observable} from 'rxjs';
import {create, line, write} from './test-support/listen';

function collect(tokens$: Observable<string | Uint8Array>) {
  const result = {prose: '', others: [] as unknown[], failure: undefined as unknown};
  tokens$.pipe(parseModelOutput()).subscribe({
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

  it('reports what a failing stream cut off, and then fails', () => {
    const {others, failure} = collect(
      concat(
        of(line(create), '{"version":'),
        throwError(() => 'lost'),
      ),
    );
    expect(others).toEqual([
      {type: 'message', message: create},
      {type: 'error', message: 'Line 2: A message was cut off.'},
    ]);
    expect(failure).toBe('lost');
  });
});
