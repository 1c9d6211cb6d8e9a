import {longestName, type A2uiLimits} from './limits';
import {shorten} from './shorten';

/** Why something was not shown or not applied. */
export type A2uiErrorCode =
  | 'VALIDATION_FAILED'
  | 'RENDER_ERROR'
  | 'DATA_ERROR'
  | 'LIMIT_EXCEEDED'
  | 'UNALLOWED_PARENT'
  | 'UNALLOWED_CHILD'
  | 'INVALID_FUNCTION_CALL'
  | 'EXECUTION_ERROR'
  | 'TRANSPORT_ERROR';

/** Something that was not shown or not applied. */
export interface A2uiError {
  readonly code: A2uiErrorCode;
  /** Names the surface, the component and the property, then the cause. */
  readonly message: string;
  readonly surfaceId?: string;
  readonly componentId?: string;
  readonly property?: string;
  /** A JSON Pointer into the body of the message at fault. */
  readonly path?: string;
}

/** Where a problem lies. */
export type Place = Pick<A2uiError, 'surfaceId' | 'componentId' | 'property' | 'path'>;

/** Takes errors, and warnings of deviations that were tolerated. */
export interface Reporter {
  error(error: A2uiError): void;
  warn(warning: A2uiError): void;
}

/** Tells of a deviation that was tolerated. */
export type Warn = (cause: string) => void;

/** Thrown to refuse input. Whoever catches it knows the place, and reports it. */
export class Refusal implements Error {
  static {
    // It is an Error without a stack trace, whose capture is most of the cost of a flood of bad input.
    Object.setPrototypeOf(this.prototype, Error.prototype);
  }

  readonly name = 'Error';

  constructor(
    readonly message: string,
    readonly code: A2uiErrorCode = 'VALIDATION_FAILED',
    readonly property?: string,
  ) {}
}

/** A refusal for a limit that many rows share, so that no one of them is to blame. */
export class Overload extends Refusal {
  constructor({message}: Pick<Refusal, 'message'>, property?: string) {
    super(message, 'LIMIT_EXCEEDED', property);
  }
}

/** A refusal that names the limit that was passed. */
export function limitRefusal(what: string, limits: A2uiLimits, name: keyof A2uiLimits): Refusal {
  return new Refusal(`${what}: the limit "${name}" is ${limits[name]}.`, 'LIMIT_EXCEEDED');
}

/** Whether what was thrown is a refusal for a limit. */
export function passesLimit(thrown: unknown): thrown is Refusal & {code: 'LIMIT_EXCEEDED'} {
  return thrown instanceof Refusal && thrown.code === 'LIMIT_EXCEEDED';
}

/** Builds an error from its place and its cause: a sentence, or whatever was thrown. */
export function problem(place: Place, cause: unknown, code?: A2uiErrorCode): A2uiError {
  const refusal = cause instanceof Refusal ? cause : undefined;
  const property = refusal?.property ?? place.property;
  const where = [
    place.surfaceId !== undefined && `surface ${quote(place.surfaceId)}`,
    place.componentId !== undefined && `component ${quote(place.componentId)}`,
    property !== undefined && `property ${quote(property)}`,
  ].filter(Boolean);
  const reason = shorten(messageOf(cause), 600);
  return {
    ...place,
    ...(place.surfaceId && {surfaceId: shorten(place.surfaceId, longestName)}),
    ...(place.componentId && {componentId: shorten(place.componentId, longestName)}),
    ...(place.path && {path: shorten(place.path, longestName)}),
    ...(property !== undefined && {property: shorten(property, longestName)}),
    code: refusal?.code ?? code ?? 'VALIDATION_FAILED',
    message: where.length ? `In ${where.join(', ')}: ${reason}` : reason,
  };
}

/** The text of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Quotes a name that an agent chose, cut to a length that suits a message. */
export function quote(name: string): string {
  return JSON.stringify(shorten(name, 80));
}

/** A reporter for work whose faults have been reported already. */
export const silent: Reporter = {error: () => undefined, warn: () => undefined};
