import type {Json, JsonSchema, SchemaValue} from '../json';

/** A child component, to pass to `A2uiOutlet`. */
export interface A2uiChild {
  /** Unique among its siblings, and stable while the child lives: use it with `track`. */
  readonly key: string;
  /** The component id that the agent declared. */
  readonly id: string;
}

/** A check that the current data fails. Only an `error` blocks an action. */
export interface A2uiFailedCheck {
  /** Empty where the agent gave none, and while the check's function is still loading. */
  readonly message: string;
  readonly severity: 'error' | 'warning' | 'info';
  /**
   * Set for a problem that is none of the agent's checks: `unreadable`, the code that the
   * definition's `validate` gave, or `pending` while that waits for a function to load.
   */
  readonly code?: string;
}

/** What an agent says of a component for assistive technology. */
export interface A2uiAccessibility {
  readonly label?: string;
  readonly description?: string;
}

/** What every kind of property can state. */
export interface PropOptions {
  /** Tells the agent what the property is for. */
  readonly description?: string;
  /**
   * `true`: the component is refused without it. `'expected'`: the schema asks for it, but the
   * component still shows without it.
   */
  readonly required?: boolean | 'expected';
}

/** One property of a component definition. `Value` is the type that the class receives. */
export interface Prop<Kind extends PropKind = PropKind, Value = unknown> extends PropOptions {
  readonly kind: Kind;
  readonly schema?: JsonSchema;
  readonly fields?: Props;
  readonly virtual?: boolean;
  readonly secret?: (literals: Readonly<Record<string, Json>>) => boolean;
  readonly submits?: (read: (property: string) => unknown) => boolean;
  readonly conceals?: boolean;
  readonly notifies?: boolean;
  /** Marks a property that the renderer acts on, and that the class does not receive. */
  readonly role?: 'disabled' | 'confirm';
  /** Never set: it carries the type. */
  readonly valueType?: Value;
}

/** The kinds of property, named as in `prop`. */
export type PropKind =
  | 'value'
  | 'literal'
  | 'model'
  | 'action'
  | 'child'
  | 'children'
  | 'list'
  | 'checks'
  | 'accessibility';

/** A component's properties, by the name of the class member that takes each. */
export type Props = Readonly<Record<string, Prop>>;

type Resolved<Schema> = Schema extends {default: unknown}
  ? SchemaValue<Schema>
  : SchemaValue<Schema> | undefined;

type ListItem<Fields extends Props> = {
  readonly [Name in keyof Fields]: Fields[Name] extends Prop<PropKind, infer Value> ? Value : never;
};

/**
 * Describes a component's properties. A value with no `default` in its schema can be `undefined`,
 * because its data may not have arrived yet.
 */
export const prop = {
  /** An `input()` that takes a literal, a data binding or a function call. */
  value<const Schema extends JsonSchema>(
    schema: Schema,
    options?: PropOptions,
  ): Prop<'value', Resolved<Schema>> {
    return {kind: 'value', schema, ...options};
  },

  /** An `input()` that agents are told to set with a literal alone, such as a variant. */
  literal<const Schema extends JsonSchema>(
    schema: Schema,
    options?: PropOptions,
  ): Prop<'literal', Resolved<Schema>> {
    return {kind: 'literal', schema, ...options};
  },

  /**
   * A `model()` that writes back to the data model. Where `secret` holds for the component's
   * literal properties, the value stays out of snapshots.
   */
  model<const Schema extends JsonSchema>(
    schema: Schema,
    options?: PropOptions & Pick<Prop, 'secret'>,
  ): Prop<'model', Resolved<Schema>> {
    return {kind: 'model', schema, ...options};
  },

  /**
   * An `output()` that fires the agent's action. With an object `schema`, the fields of the emitted
   * object join the action's context, under the entries that the agent declared. Where `submits`
   * holds, on a surface with `sendDataModel`, any invalid field holds the action back. With
   * `conceals`, only the transport sees the emitted fields: interceptors and `actions$` get dots.
   * With `notifies`, it tells of a change and always goes: no check, field or earlier action holds it.
   */
  action(
    options?: PropOptions & Pick<Prop, 'schema' | 'submits' | 'conceals' | 'notifies'>,
  ): Prop<'action'> {
    return {kind: 'action', ...options};
  },

  /** An `input()` that takes one child. */
  child(options?: PropOptions): Prop<'child', A2uiChild | undefined> {
    return {kind: 'child', ...options};
  },

  /**
   * An `input()` that takes children, listed or from a template. Set `virtual` if the component
   * shows them with `A2uiVirtualList`: rows off screen then count toward no limit.
   */
  children(options?: PropOptions & Pick<Prop, 'virtual'>): Prop<'children', readonly A2uiChild[]> {
    return {kind: 'children', ...options};
  },

  /** An `input()` that takes a list of records, whose fields are values, literals or children. */
  list<const Fields extends Props>(
    fields: Fields,
    options?: PropOptions,
  ): Prop<'list', readonly ListItem<Fields>[]> {
    return {kind: 'list', fields, ...options};
  },

  /** An `input()`, named `checks`, that takes the failing checks. An error blocks its actions. */
  checks(): Prop<'checks', readonly A2uiFailedCheck[]> {
    return {kind: 'checks'};
  },

  /** An `input()`, named `accessibility`. Without one, the label goes on the host element. */
  accessibility(): Prop<'accessibility', A2uiAccessibility> {
    return {kind: 'accessibility'};
  },
};
