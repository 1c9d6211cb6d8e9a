import {JSONParser} from '@streamparser/json';
import {ModelOutputParser} from 'a2ui-renderer/protocol';
import {Composition, type Outcome, type Stage} from './composition';

/** Follows the `a2ui_json` argument of a tool call while the model is writing it. */
export class StreamedCall {
  readonly #arguments = new JSONParser({
    emitPartialTokens: true,
    emitPartialValues: true,
    paths: ['$.a2ui_json'],
  });
  readonly #parser = new ModelOutputParser();
  readonly #composition: Composition;
  #read = '';
  #closed = false;

  constructor(private readonly stage: Stage) {
    this.#composition = new Composition(stage);
    this.#arguments.onValue = ({value}) => {
      if (typeof value === 'string' && !this.#closed) this.#readUpTo(value, true);
    };
    // The SDK tells the model of arguments that are not JSON.
    this.#arguments.onError = () => undefined;
  }

  /** Takes more of the arguments' JSON. */
  write(delta: string): void {
    if (!this.#closed && !this.#arguments.isEnded) this.#arguments.write(delta);
  }

  /** Ends the call with the whole argument. The SDK may run a tool before its last deltas arrive. */
  finish(a2uiJson: string): Outcome {
    if (!a2uiJson.startsWith(this.#read)) {
      this.abandon();
      return new StreamedCall(this.stage).finish(a2uiJson);
    }
    this.#closed = true;
    this.#readUpTo(a2uiJson, false);
    this.#composition.add(this.#parser.end(), false);
    return this.#composition.finish();
  }

  /** Withdraws what was shown of a call that will not finish. */
  abandon(): void {
    this.#closed = true;
    this.#composition.abandon();
  }

  #readUpTo(text: string, live: boolean): void {
    this.#composition.add(this.#parser.write(text.slice(this.#read.length)), live);
    this.#read = text;
  }
}
