import {A2uiValidator, type A2uiError, type PatternMatcher} from 'a2ui-renderer/protocol';
import type {Stream} from '../stream/read-stream';
import {causeOf, Locator, type MessagePart, type Place} from './locate';
import {findTextFaults} from './text-faults';

/** One thing to fix, with each place that has it. */
export interface Problem {
  readonly message: string;
  readonly places: Place[];
  /** Whether a parser of model output reads it all the same. */
  readonly isRepaired: boolean;
}

/** An error in a stream's messages, and the message that caused it, where that is known. */
export interface Finding {
  readonly error: A2uiError;
  readonly part?: MessagePart;
}

const mostFindings = 200;
const noSurface = /^There is no such surface/;
const incomplete = /is not defined\.$|^It is never shown|^It needs a beginRendering/;

/** All that the strict rules find in a stream's messages. */
export function validate({parts, reading}: Stream, matcher?: PatternMatcher): Finding[] {
  const validator = new A2uiValidator(reading.catalogs, {}, matcher);
  const findings: Finding[] = [];
  for (const part of parts) {
    if (part.type !== 'message') continue;
    findings.push(...validator.check(part.message).map(error => ({error, part})));
    if (findings.length > mostFindings) return findings;
  }
  return [...findings, ...validator.finish().map(error => ({error}))];
}

/** Lists each cause once, in the order of the text, without the errors that follow from another. */
export function listProblems(stream: Stream, findings: readonly Finding[]): Problem[] {
  const problems = new Map<string, Problem>();
  const add = (key: string, message: string, place?: Place, isRepaired = false): void => {
    const problem = problems.get(key) ?? {message, places: [], isRepaired};
    problems.set(key, problem);
    if (place && place.line !== problem.places.at(-1)?.line) problem.places.push(place);
  };

  const faults = findTextFaults(stream);
  for (const {line, cause, isRepaired} of faults) add(cause, cause, {line, column: 0}, isRepaired);
  const lostText = faults.some(fault => !fault.isRepaired);
  const locator = new Locator(stream);
  const seen = new Set<string>();
  const isFollowOn = followOnTest(stream.text, lostText, findings);
  for (const {error, part} of findings.slice(0, mostFindings)) {
    const cause = causeOf(error);
    // The renderer finds much of what the validator does.
    const isRepeat = seen.has(error.message) && (!part || noSurface.test(cause));
    seen.add(error.message);
    if (isRepeat || isFollowOn(error)) continue;
    const key = noSurface.test(cause) ? error.message : `${error.property}: ${cause}`;
    add(key, error.message, locator.find(error, part));
  }
  const lineOf = ({places}: Problem): number => places[0]?.line ?? Number.MAX_SAFE_INTEGER;
  return [...problems.values()].sort((a, b) => lineOf(a) - lineOf(b)).slice(0, mostFindings);
}

/** Tells the errors that miss something which was written, but was lost to another error. */
function followOnTest(
  text: string,
  lostText: boolean,
  findings: readonly Finding[],
): (error: A2uiError) => boolean {
  const causes = findings
    .map(({error}) => error)
    .filter(error => !noSurface.test(causeOf(error)) && !incomplete.test(causeOf(error)));

  return error => {
    const cause = causeOf(error);
    if (!noSurface.test(cause) && !incomplete.test(cause)) return false;
    if (lostText) return true;
    const nearby = causes.filter(({surfaceId}) => !surfaceId || surfaceId === error.surfaceId);
    if (noSurface.test(cause)) return nearby.some(({componentId}) => !componentId);
    const child = /^Its child (".*") is/.exec(cause)?.[1];
    // A child that the text names only once was never written, whatever else is wrong.
    return nearby.length > 0 && (!child || text.split(child.slice(1, -1)).length > 2);
  };
}
