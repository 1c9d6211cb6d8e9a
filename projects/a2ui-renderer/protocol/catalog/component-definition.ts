import type {Json, JsonSchema} from '../json';
import {interpretSchema} from '../validation/interpret-schema';
import type {SchemaChecker} from '../validation/schema-checker';
import type {A2uiVersion} from '../versions';
import type {FunctionContext} from './function-definition';
import type {MatchingClass} from './matching-class';
import type {Props} from './prop';

/** How one protocol version spells a property, where that differs from the definition. */
export interface PropSpelling {
  readonly name?: string;
  /** Replaces the schema that agents are shown, and that strict validation applies. */
  readonly schema?: JsonSchema;
  /** Pairs of a value on the wire and the value that the component receives. */
  readonly values?: readonly (readonly [wire: Json, value: Json])[];
  readonly required?: boolean | 'expected';
}

/** How one protocol version spells a component. */
export interface ComponentSpelling {
  readonly name?: string;
  /** `false` marks a property that the version lacks. */
  readonly props?: Readonly<Record<string, PropSpelling | false>>;
  /** What properties mean in this version when a message leaves them out. */
  readonly implied?: Readonly<Record<string, Json>>;
}

/** Why an input's value is invalid. It reaches the class as an error in `checks`. */
export interface InputProblem {
  /** Names the rule. The standard inputs use `unreadable`, `pattern`, `min` and `max`. */
  readonly code: string;
  /** What to tell the user, unless the class words it from the code. */
  readonly message?: string;
}

/** What agents, validation and the docs need to know of a component. */
export interface ComponentDescription<P extends Props = Props> {
  readonly name: string;
  readonly description: string;
  readonly props: P;
  readonly spellings?: Readonly<Partial<Record<A2uiVersion, ComponentSpelling>>>;
  /** The component types that may hold this one. `Surface` stands for the root position. */
  readonly allowedParents?: readonly string[];
  /** The component types that this one may hold. */
  readonly allowedChildren?: readonly string[];
  /**
   * An input's own rule, such as a range. A problem holds back the actions that carry its value. It
   * also runs for instances that have no view, so it must depend on its arguments alone.
   */
  validate?(inputs: NoInfer<KnownInputs<P>>, context: FunctionContext): InputProblem | undefined;
  /** Whether a child is left out for now, so that its fields hold no action. It runs without a view. */
  hides?(childId: string, read: (property: string) => unknown): boolean;
  /**
   * Asks the user before an action goes, where the agent set `confirm`. `injector` is the Angular
   * injector of the component, and `question` is reactive.
   */
  ask?(question: () => string, injector: unknown): Promise<boolean>;
}

/** A component class. */
export type ComponentClass<Instance = unknown> = new (...args: never[]) => Instance;

/** Connects a class to properties that it has no member for. `asContent` gives one. */
export interface ComponentAdapter<Name extends string = string> {
  /** The properties that it serves in the class's place. */
  readonly props: readonly Name[];
  /** The component in which the renderer creates the class. */
  readonly host: ComponentClass;
}

/** The class that draws a component: given at once, or loaded when first shown. */
export interface ComponentImplementation<Instance = unknown, Adapted extends string = string> {
  readonly component?: ComponentClass<Instance>;
  readonly load?: () => Promise<ComponentClass<Instance>>;
  /**
   * Draws the class without an error boundary, which saves a little for each instance. If it then
   * throws, it stops the page's change detection.
   */
  readonly neverThrows?: boolean;
  /** For a class that takes content, is a form control, or has aliases. */
  readonly adapters?: readonly ComponentAdapter<Adapted>[];
}

/** A component of a catalog. Without a class it serves an agent, but cannot be drawn. */
export interface ComponentDefinition<P extends Props = Props>
  extends ComponentDescription<P>, ComponentImplementation {
  readonly checkSchema: SchemaChecker;
  /** Set by `withCellRules`: whether an instance has an invalid value at one of these paths. */
  holds?(instance: unknown, paths: readonly (readonly (string | number)[])[]): boolean;
}

/** The inputs that are known so far. */
export type KnownInputs<P extends Props> = {readonly [Name in keyof P]?: P[Name]['valueType']};

/**
 * Defines a component once, for every protocol version.
 *
 * ```ts
 * const rating = defineComponent({
 *   name: 'Rating',
 *   description: 'Asks for one to five stars.',
 *   load: () => import('./rating').then(m => m.Rating),
 *   props: {stars: prop.model({type: 'integer', default: 0}), rated: prop.action()},
 * });
 * ```
 */
export function defineComponent<
  const P extends Props,
  Instance = unknown,
  Adapted extends string = never,
>(
  definition: ComponentDescription<P> &
    ComponentImplementation<Instance, Adapted> &
    NoInfer<MatchingClass<Omit<P, Adapted>, Instance>>,
): ComponentDefinition<P> {
  return {...definition, checkSchema: interpretSchema};
}

/** Gives an existing definition a class, or another one: the way to override a component. */
export function implementComponent<P extends Props, Instance, Adapted extends string = never>(
  definition: ComponentDefinition<P>,
  implementation: ComponentImplementation<Instance, Adapted> &
    NoInfer<MatchingClass<Omit<P, Adapted>, Instance>>,
): ComponentDefinition<P> {
  const {component, load, neverThrows, adapters} = implementation;
  return {...definition, component, load, neverThrows, adapters};
}
