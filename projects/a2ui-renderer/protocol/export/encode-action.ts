import type {A2uiAction, A2uiClientMessage} from '../messages/client-message';
import {revealContext} from '../messages/concealed-context';
import {dialects} from '../messages/split-message';
import type {A2uiWireVersion} from '../versions';

/** The message that carries an action in a version, as a transport's `send` takes it. */
export function encodeAction(action: A2uiAction, version: A2uiWireVersion): A2uiClientMessage {
  return dialects[version].encodeAction(revealContext(action));
}
