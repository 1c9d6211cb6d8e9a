import type {ComponentAdapter} from 'a2ui-renderer/protocol';
import {createAdapter} from './adapter-host';

/**
 * For a class whose inputs or outputs have aliases, such as `@Input('aria-label') label`. Each
 * property then goes to the member of its name. Any other adapter does this too.
 */
export function byMemberName(): ComponentAdapter<never> {
  return createAdapter([], () => undefined);
}
