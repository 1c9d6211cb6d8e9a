import type {ComponentDefinition, ComponentDescription} from '../catalog/component-definition';
import type {Props} from '../catalog/prop';
import {checkSimpleSchema} from '../validation/check-simple-schema';

/** Like `defineComponent`, for schemas that need no full validator. */
export function standardDefinition<const P extends Props>(
  description: ComponentDescription<P>,
): ComponentDefinition<P> {
  return {...description, checkSchema: checkSimpleSchema};
}
