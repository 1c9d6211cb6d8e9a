import type {FunctionArguments} from '../catalog/function-definition';
import {quote, Refusal} from '../problem';
import {safeLink} from '../safe-link';

/** Opens a link in a new tab that learns nothing of this page. */
export function openUrl({url}: FunctionArguments): void {
  const text = typeof url === 'string' ? url : '';
  const link = safeLink(text);
  if (!link) throw new Refusal(`${quote(text)} is not an http, https, mailto or tel URL.`);
  // A component may emit its output by itself, and a host may have turned the pop-up blocker off.
  if (!navigator.userActivation?.isActive && !(window.event instanceof UIEvent)) {
    throw new Refusal('openUrl needs a click or a key press.', 'INVALID_FUNCTION_CALL');
  }
  window.open(link, '_blank', 'noopener,noreferrer');
}
