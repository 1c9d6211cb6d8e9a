import type {Json, JsonSchema} from '../json';
import type {A2uiVersion} from '../versions';
import type {ComponentDescription, PropSpelling} from './component-definition';
import type {Prop} from './prop';

/** A property as one version spells it. */
export interface SpelledProp {
  /** The name in the definition. */
  readonly name: string;
  readonly wireName: string;
  readonly prop: Prop;
  /** Whether the version has the property at all. */
  readonly exists: boolean;
  readonly schema?: JsonSchema;
  readonly values?: PropSpelling['values'];
  readonly required?: boolean | 'expected';
}

/** A component as one version spells it. */
export interface SpelledComponent {
  readonly name: string;
  readonly props: readonly SpelledProp[];
  readonly implied: Readonly<Record<string, Json>>;
}

const cache = /* @__PURE__ */ new WeakMap<
  ComponentDescription,
  Partial<Record<A2uiVersion, SpelledComponent>>
>();

/** Applies a definition's table for one version. `checks` and `accessibility` are left out. */
export function spellComponent(
  definition: ComponentDescription,
  version: A2uiVersion,
): SpelledComponent {
  let byVersion = cache.get(definition);
  if (!byVersion) cache.set(definition, (byVersion = {}));
  return (byVersion[version] ??= spell(definition, version));
}

/** A name without its letter case and word breaks, which models often get wrong. */
export function foldName(name: string): string {
  return name.replace(/[-_ ]/g, '').toLowerCase();
}

function spell(definition: ComponentDescription, version: A2uiVersion): SpelledComponent {
  const table = definition.spellings?.[version];
  const props = Object.entries(definition.props)
    .filter(([, prop]) => prop.kind !== 'checks' && prop.kind !== 'accessibility')
    .map(([name, prop]): SpelledProp => {
      const entry = table?.props?.[name];
      const spelling = entry || {};
      return {
        name,
        prop,
        wireName: spelling.name ?? name,
        exists: entry !== false,
        schema: spelling.schema ?? prop.schema,
        values: spelling.values,
        required: entry !== false && (spelling.required ?? prop.required),
      };
    });
  return {name: table?.name ?? definition.name, props, implied: table?.implied ?? {}};
}
