import {
  ModelOutputParser,
  type ModelOutputEvent,
  type ModelOutputOptions,
} from 'a2ui-renderer/protocol';
import {catchError, concat, defer, mergeMap, throwError, type OperatorFunction} from 'rxjs';

/**
 * Turns a model's tokens, as text or as UTF-8 bytes, into prose and A2UI messages. Each component
 * comes out as soon as it is complete. A stream that is cut off or fails keeps what was whole.
 *
 * ```ts
 * tokens$.pipe(parseModelOutput()).subscribe(event => {
 *   if (event.type === 'message') ui.process([event.message]);
 * });
 * ```
 */
export function parseModelOutput(
  options?: ModelOutputOptions,
): OperatorFunction<string | Uint8Array, ModelOutputEvent> {
  return tokens$ =>
    defer(() => {
      const parser = new ModelOutputParser(options);
      const decoder = new TextDecoder();
      const rest$ = defer(() => [...parser.write(decoder.decode()), ...parser.end()]);
      const events$ = tokens$.pipe(
        mergeMap(token =>
          parser.write(typeof token === 'string' ? token : decoder.decode(token, {stream: true})),
        ),
        catchError(error =>
          concat(
            rest$,
            throwError(() => error),
          ),
        ),
      );
      return concat(events$, rest$);
    });
}
