import {ImportError} from '../import/import-error';
import type {Problem} from './messages';

/** Ends a request with a problem that its caller can act on. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** What to tell the caller of an error, unless it is a fault of the agent's own. */
export function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Refused) return error.problem;
  return error instanceof ImportError ? error.refusal : undefined;
}
