import type {ComponentDefinition, ComponentDescription} from '../catalog/component-definition';
import type {Props} from '../catalog/prop';
import {checkPrecompiled} from '../validation/check-precompiled';

/** Like `defineComponent`, with validators that ajv compiled ahead of time. */
export function standardDefinition<const P extends Props>(
  description: ComponentDescription<P>,
): ComponentDefinition<P> {
  return {...description, checkSchema: checkPrecompiled};
}
