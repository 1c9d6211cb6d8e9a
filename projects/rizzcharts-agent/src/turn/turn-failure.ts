import {AISDKError, APICallError, RetryError} from 'ai';
import {isRecord} from 'a2ui-renderer/protocol';
import type {Wording} from '../wording/wording';

/** Why a turn failed, as far as its user needs to know. */
export type FailureReason = keyof Wording['failures'];

/** A failure whose reason is known where it happens. */
export class TurnFailure extends Error {
  constructor(
    readonly reason: FailureReason,
    cause?: unknown,
  ) {
    super(reason, {cause});
  }
}

/** Sorts an error from a model's provider by what the user can do about it. */
export function providerFailure(thrown: unknown): TurnFailure {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  return new TurnFailure(reasonOf(error), error);
}

function reasonOf(error: unknown): FailureReason {
  if (!APICallError.isInstance(error)) {
    // An error in mid-stream is the provider's own JSON, with no status.
    const isLimit =
      isRecord(error) &&
      !AISDKError.isInstance(error) &&
      /rate.?limit|quota/i.test(JSON.stringify(error));
    return isLimit ? 'rateLimit' : 'unavailable';
  }
  const {statusCode = 503, message} = error;
  // Gemini answers a bad key with 400.
  if (statusCode === 401 || statusCode === 403 || (statusCode === 400 && /api key/i.test(message)))
    return 'badKey';
  if (statusCode === 429) return 'rateLimit';
  if (statusCode === 404) return 'unknownModel';
  if (statusCode === 408 || statusCode === 504) return 'timeout';
  return statusCode >= 400 && statusCode < 500 ? 'refused' : 'unavailable';
}
