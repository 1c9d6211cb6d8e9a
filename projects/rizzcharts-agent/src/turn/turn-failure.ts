import type {APICallError} from 'ai';
import type {modelWords} from '../wording/model-words';

/** Why a turn failed, as far as its user needs to know. */
export type FailureReason = keyof typeof modelWords.en.failures;

/** A failure whose reason is known where it happens. */
export class TurnFailure extends Error {
  constructor(
    readonly reason: FailureReason,
    cause?: unknown,
    /** The wait before another try, if one may pass. */
    readonly retryMs?: number,
  ) {
    super(reason, {cause});
  }
}

/** Tried in order on the status and the body, since a 400 or a 429 can mean nearly anything. */
const signs: readonly (readonly [FailureReason, RegExp])[] = [
  ['noCredit', /^402|credit balance|credits are depleted|insufficient_quota|API usage limits/i],
  ['rateLimit', /^429|rate.?limit_error/i],
  ['badKey', /^40[13]|^400.*api.key/is],
  ['noTools', /^4.*(not support tool|support tool use|auto-tool-choice)|requires --jinja/is],
  ['tooLong', /^413|context.(length|window|size)|prompt is too long|input token count/i],
  ['unknownModel', /^404|model_not_found|invalid model name/i],
  ['timeout', /^(408|504)/],
  ['refused', /^4(?!09)/],
];
const defaultRetryMs = 1000;
const passing: readonly FailureReason[] = ['rateLimit', 'timeout', 'unavailable'];

/** Sorts an error from a model's provider by what the user can do about it. */
export function providerFailure(error: unknown): TurnFailure {
  // An error in mid-stream is the provider's own JSON, which may have no status.
  const {statusCode, message, responseBody, responseHeaders} = Object(error) as APICallError;
  const details = responseBody ?? (error instanceof Error ? '' : JSON.stringify(error));
  const text = `${statusCode} ${message} ${details}`;
  const reason = signs.find(([, sign]) => sign.test(text))?.[0] ?? 'unavailable';
  // Gemini gives its wait in the body.
  const seconds = responseHeaders?.['retry-after'] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(text)?.[1];
  const retryMs = Number(seconds) >= 0 ? Number(seconds) * 1000 : defaultRetryMs;
  return new TurnFailure(reason, error, passing.includes(reason) ? retryMs : undefined);
}
