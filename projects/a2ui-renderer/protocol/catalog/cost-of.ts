import type {ComponentDefinition} from './component-definition';

/** How many components one with these inputs counts as, against the limit `nodes`. */
export function costOf(definition: ComponentDefinition, inputs: () => object): number {
  // Arithmetic on an input that has not arrived gives NaN, which would pass every limit.
  return (definition.cost ?? 1) + (definition.extraCost?.(inputs() as never) || 0);
}
