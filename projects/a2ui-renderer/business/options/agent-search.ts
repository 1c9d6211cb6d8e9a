import {
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
  untracked,
  type Signal,
} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import type {Json} from 'a2ui-renderer/protocol';

/** What an agent writes in answer to a search. */
export interface Results {
  readonly query?: string;
  readonly options?: readonly Json[];
}

/** How long typing must rest before the agent is asked. */
const restMs = 250;
/** How long an answer may follow that to an earlier query, before it counts as overwritten. */
const overtakenMs = 1500;
/** How long an answer may take once the transport is done with the question. */
const patienceMs = 10_000;

/** One query that went to the agent. */
interface Question {
  readonly query: string;
  /** What the data held then. */
  readonly before: Results | undefined;
  readonly isRepeat: boolean;
}

/** Asks the agent for what the user typed, and takes only the answer to that. Create it in an injection context. */
export class AgentSearch {
  private readonly node = inject(A2uiNode);
  private readonly question = signal<Question | undefined>(undefined);
  private readonly abandoned = signal<Question | undefined>(undefined);

  /** The answer to the present query. It stays when a late answer to another takes its place. */
  readonly answer: Signal<Results | undefined> = linkedSignal<
    {query: string; results: Results | undefined},
    Results | undefined
  >({
    source: () => ({query: this.query(), results: this.results()}),
    computation: ({query, results}, last) =>
      [results, last?.value].find(answer => answer?.query === query),
  });

  readonly hasFailed = computed(() => !!this.question() && this.question() === this.abandoned());

  /** `query` is empty while there is nothing to ask. */
  constructor(
    private readonly query: () => string,
    private readonly results: () => Results | undefined,
    ask: (query: string) => void,
  ) {
    effect(onCleanup => {
      const [query, results, question] = [this.query(), this.results(), this.question()];
      if (question && question.query !== query) return this.question.set(undefined);
      // An action cannot fire while its last one is under way, so the newest query waits for that.
      if (!query || this.node.busy()) return;
      // An answer from before the question may be for other values of the action's context.
      if (question && this.answer()) return;

      const send = (): void => {
        this.question.set({query, before: results, isRepeat: !!question});
        ask(query);
      };
      const timer = !question
        ? setTimeout(send, restMs)
        : results !== question.before && !question.isRepeat
          ? setTimeout(send, overtakenMs)
          : setTimeout(() => this.abandoned.set(question), patienceMs);
      onCleanup(() => clearTimeout(timer));
    });

    effect(() => {
      const results = this.results();
      if (!results?.options?.length || results.query !== undefined) return;
      untracked(() => this.node.report('It needs the "query" that it answers.', 'results'));
    });
  }
}
