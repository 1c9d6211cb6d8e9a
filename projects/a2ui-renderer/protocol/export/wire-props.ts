import type {ComponentDefinition} from '../catalog/component-definition';
import type {Props} from '../catalog/prop';
import {spellComponent, type SpelledProp} from '../catalog/spelling';
import type {JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import {closed, described, listOf, open} from './schema-builders';

/** A component's name in a version, the properties that it has there, and whether it has checks. */
export function wireComponent(
  definition: ComponentDefinition,
  version: A2uiVersion,
): {name: string; props: SpelledProp[]; checkable: boolean} {
  const {name, props} = spellComponent(definition, version);
  const checkable = definition.props['checks']?.kind === 'checks';
  return {name, props: props.filter(prop => prop.exists), checkable};
}

/** The fields of a list's items, which every version spells alike. */
export function wireFields(fields: Props = {}): SpelledProp[] {
  return Object.entries(fields).map(([name, prop]) => {
    const {schema, required} = prop;
    return {name, wireName: name, prop, exists: true, schema, required};
  });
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
export function propsSchema(props: readonly SpelledProp[], schemas: PropSchemas): JsonSchema {
  return open(
    Object.fromEntries(
      props.map(prop => [
        prop.wireName,
        described(propSchema(prop, schemas), prop.prop.description),
      ]),
    ),
    props.filter(prop => prop.required).map(prop => prop.wireName),
  );
}

function propSchema({prop, schema = {}}: SpelledProp, schemas: PropSchemas): JsonSchema {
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
