import {longestName, mostErrors, type A2uiLimits} from './limits';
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

/** A refusal that stops the whole surface. */
export class LimitExceeded extends Refusal {
  constructor(cause: string) {
    super(cause, 'LIMIT_EXCEEDED');
  }
}

/** A refusal that names the limit that was exceeded. */
export function overLimit(what: string, limits: A2uiLimits, name: keyof A2uiLimits): LimitExceeded {
  return new LimitExceeded(`${what}: the limit "${name}" is ${limits[name]}.`);
}

const stopping = /* @__PURE__ */ new WeakSet<A2uiError>();

/** Whether an error was built from a `LimitExceeded`. */
export function stopsSurface(error: A2uiError): boolean {
  return stopping.has(error);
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
  const stops = cause instanceof LimitExceeded && place.surfaceId !== undefined;
  const reason = shorten(messageOf(cause), 600) + (stops ? ' The surface has stopped.' : '');
  const error: A2uiError = {
    ...place,
    ...(place.surfaceId && {surfaceId: shorten(place.surfaceId, longestName)}),
    ...(place.componentId && {componentId: shorten(place.componentId, longestName)}),
    ...(place.path && {path: shorten(place.path, longestName)}),
    ...(property !== undefined && {property: shorten(property, longestName)}),
    code: refusal?.code ?? code ?? 'VALIDATION_FAILED',
    message: where.length ? `In ${where.join(', ')}: ${reason}` : reason,
  };
  if (stops) stopping.add(error);
  return error;
}

/** Stands for the errors of a batch beyond the first hundred. */
export function tooManyErrors(surfaceId?: string): A2uiError {
  return problem(
    {surfaceId},
    `Errors beyond the first ${mostErrors} go unreported.`,
    'LIMIT_EXCEEDED',
  );
}

/** The text of whatever was thrown. */
export function messageOf(thrown: unknown): string {
  // Not all that has a message is an `Error`: an `HttpErrorResponse` is not.
  const {message} = Object(thrown) as {message?: unknown};
  if (typeof message === 'string') return message;
  const text = String(thrown);
  return text === '[object Object]' ? 'An error without a message.' : text;
}

/** Quotes a name that an agent chose, shortened to a length that suits a message. */
export function quote(name: string): string {
  return JSON.stringify(shorten(name, 80));
}

/** A reporter for work whose faults have been reported already. */
export const silent: Reporter = {error: () => undefined, warn: () => undefined};
