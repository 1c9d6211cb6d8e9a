import type {Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {FunctionDefinition} from '../catalog/function-definition';
import type {CatalogRegistry} from '../catalog/registry';
import {sizeOf} from '../data/size';
import type {A2uiLimits} from '../limits';
import {decodeComponent, type DecodedComponent} from '../messages/component-decoder';
import type {ComponentSource} from '../messages/component-source';
import type {Dialect} from '../messages/dialect';
import {Refusal, problem, quote, type Place, type Reporter} from '../problem';
import type {SchemaChecker} from '../validation/schema-checker';

/** What every surface of a conversation shares. */
export interface EngineConfig {
  readonly catalogs: CatalogRegistry;
  readonly limits: A2uiLimits;
  /** Set for strict validation, to check literals against their version's own schemas. */
  readonly checkStrictly?: SchemaChecker;
}

/** A component as a surface holds it. Without a definition it was refused, and shows a placeholder. */
export interface ComponentRecord extends DecodedComponent {
  readonly id: string;
  readonly source: ComponentSource;
  readonly dialect: Dialect;
  readonly definition?: ComponentDefinition;
  /** The size of the source, which each instance repeats. */
  readonly size: number;
  /** Whether a parent that referred to it has since been redefined. */
  superseded?: boolean;
}

/** The surface that a component belongs to. */
export interface ComponentHome {
  readonly id: string;
  readonly config: EngineConfig;
  readonly catalogId?: string;
  readonly catalog?: Catalog;
}

const refused: DecodedComponent = {
  props: {},
  edges: [],
  functions: [],
  initials: [],
  secrets: [],
};

/** Looks a component up in its catalog and validates it. `path` points to it in its message. */
export function createRecord(
  home: ComponentHome,
  source: ComponentSource,
  dialect: Dialect,
  reporter: Reporter,
  path?: string,
): ComponentRecord {
  const {limits, checkStrictly} = home.config;
  const {id} = source;
  const at = (property?: string): Place => ({
    surfaceId: home.id,
    componentId: id,
    property,
    path: path && property ? `${path}/${property}` : path,
  });

  try {
    const definition = findDefinition(home, source, dialect);
    const decoded = decodeComponent(source, definition, {
      dialect,
      limits,
      checkStrictly,
      findFunction: (name, catalogId) => findFunction(home, name, catalogId),
      warn: (cause, property) => reporter.warn(problem(at(property), cause)),
      skip: (cause, property) => reporter.error(problem(at(property), cause)),
    });
    // Angular's build turns a spread into a slow loop, and this runs for every component.
    return Object.assign(decoded, {id, source, dialect, definition, size: sizeOf(source, true)});
  } catch (error) {
    reporter.error(problem(at(error instanceof Refusal ? error.property : undefined), error));
    return {id, source, dialect, size: 0, ...refused};
  }
}

/** A function of the catalog that a call names, or else of the surface's. */
export function findFunction(
  {config: {catalogs}, catalog}: ComponentHome,
  name: string,
  catalogId: string | undefined,
): FunctionDefinition | undefined {
  if (catalogId === undefined) return catalogs.function(name, catalog);
  return catalogs.find(catalogId)?.functions.get(name);
}

function findDefinition(
  home: ComponentHome,
  source: ComponentSource,
  dialect: Dialect,
): ComponentDefinition {
  const {catalogs} = home.config;
  const type = source.component;
  if (!type) throw new Refusal('"component" must name exactly one type.');

  const ownId = dialect.needsCatalogId ? source['catalogId'] : undefined;
  const catalog = typeof ownId === 'string' ? catalogs.find(ownId) : home.catalog;
  if (typeof ownId === 'string' && !catalog)
    throw new Refusal(`There is no catalog ${quote(ownId)}.`);
  if (dialect.needsCatalogId && !catalog && home.catalogId === undefined) {
    throw new Refusal('Neither the component nor its surface names a catalog.');
  }

  const definition = catalogs.component(type, catalog);
  if (definition) return definition;
  throw new Refusal(`The catalog has no component of the type ${quote(type)}.`);
}
