import type {ComponentDefinition} from '../catalog/component-definition';
import type {Prop, Props} from '../catalog/prop';
import type {Json, JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import {described, listOf, closed, open} from './schema-builders';

/** A property as one version's agents are told of it. */
export interface WireProp {
  /** The name in the definition. */
  readonly key: string;
  readonly name: string;
  readonly prop: Prop;
  readonly schema: JsonSchema;
  readonly required: boolean;
  readonly values?: readonly (readonly [wire: Json, value: Json])[];
}

/** A component's name and own properties in a version. Checks and accessibility are mixins. */
export function wireComponent(
  definition: ComponentDefinition,
  version: A2uiVersion,
): {name: string; props: WireProp[]; checkable: boolean} {
  const spelling = definition.spellings?.[version];
  return {
    name: spelling?.name ?? definition.name,
    props: wireFields(definition.props).flatMap(field => {
      const spelled = spelling?.props?.[field.key];
      if (spelled === false) return [];
      return {...field, ...spelled, required: !!(spelled?.required ?? field.required)};
    }),
    checkable: Object.values(definition.props).some(prop => prop.kind === 'checks'),
  };
}

/** The fields of a list's items, which every version spells alike. */
export function wireFields(fields: Props = {}): WireProp[] {
  return Object.entries(fields)
    .filter(([, prop]) => prop.kind !== 'checks' && prop.kind !== 'accessibility')
    .map(([key, prop]) => ({
      key,
      name: key,
      prop,
      schema: prop.schema ?? {},
      required: !!prop.required,
    }));
}

/** How a version writes the schema of each kind of property that it wraps. */
export interface PropSchemas {
  /** The schema of a literal or a binding, from that of the resolved value. */
  bindable(schema: JsonSchema): JsonSchema;
  readonly child: JsonSchema;
  readonly children: JsonSchema;
  readonly action: JsonSchema;
}

/** The schema of an object with these properties, open to mixins. */
export function propsSchema(props: readonly WireProp[], schemas: PropSchemas): JsonSchema {
  return open(
    Object.fromEntries(
      props.map(prop => [prop.name, described(propSchema(prop, schemas), prop.prop.description)]),
    ),
    props.filter(prop => prop.required).map(prop => prop.name),
  );
}

function propSchema({prop, schema}: WireProp, schemas: PropSchemas): JsonSchema {
  switch (prop.kind) {
    case 'value':
    case 'model':
      return schemas.bindable(schema);
    case 'child':
    case 'children':
    case 'action':
      return schemas[prop.kind];
    case 'list': {
      const {properties = {}, required} = propsSchema(wireFields(prop.fields), schemas);
      return {...schema, ...listOf(closed(properties, required))};
    }
    default:
      return schema;
  }
}
