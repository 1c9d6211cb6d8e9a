import type {FunctionDefinition} from '../catalog/function-definition';

/** The versions that write a component's properties beside its id. */
export type FlatVersion = 'v0.9' | 'v1.0';

/** What sets one of those versions apart in what agents write. */
export interface FlatSyntax {
  readonly version: FlatVersion;
  /** The value of a message's `version`. */
  readonly wireVersion: string;
  /** Starts the keys that the protocol reserves: `path`, `call`, `checks` and `accessibility`. */
  readonly prefix: '' | '@';
  /** Where the version's own catalogs say that the common types are. */
  readonly commonTypes: string;
  /** Whether a call may state its return type, which must then suit the property. */
  readonly typedCalls: boolean;
  /** Whether the fields of a literal object may be bound. */
  readonly bindsFields: boolean;
  /** Whether agents can call functions too, and not only components. */
  readonly agentCalls: boolean;
  /** Return types that the version has another name for. */
  readonly returnTypes: Readonly<Partial<Record<FunctionDefinition['returns'], string>>>;
}

/** The syntax of each flat version. */
export const flatSyntax: Readonly<Record<FlatVersion, FlatSyntax>> = {
  'v0.9': {
    version: 'v0.9',
    wireVersion: 'v0.9',
    prefix: '',
    commonTypes: 'https://a2ui.org/specification/v0_9/common_types.json',
    typedCalls: true,
    bindsFields: false,
    agentCalls: false,
    returnTypes: {validationResult: 'boolean'},
  },
  'v1.0': {
    version: 'v1.0',
    wireVersion: '1.0',
    prefix: '@',
    commonTypes: 'common_types.json',
    typedCalls: false,
    bindsFields: true,
    agentCalls: true,
    returnTypes: {},
  },
};

/** The functions that have a caller in a version. */
export function callableFunctions(
  functions: ReadonlyMap<string, FunctionDefinition>,
  syntax: FlatSyntax,
): FunctionDefinition[] {
  return [...functions.values()].filter(
    ({allowedCallers, unlisted}) =>
      !unlisted && (syntax.agentCalls || allowedCallers !== 'agentOnly'),
  );
}

/** What a function returns, as a version names it. */
export function returnTypeOf({returns}: FunctionDefinition, syntax: FlatSyntax): string {
  return syntax.returnTypes[returns] ?? returns;
}
