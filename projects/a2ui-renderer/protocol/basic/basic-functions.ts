import type {FunctionDefinition} from '../catalog/function-definition';

/** The functions of the basic catalog. */
export const basicFunctions: readonly FunctionDefinition[] = [];
