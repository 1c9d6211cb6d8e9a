import {Validator, type OutputUnit, type Schema} from '@cfworker/json-schema';
import {defineCatalog, type Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {CatalogRegistry} from '../catalog/registry';
import {plainJson} from '../export/export-catalog';
import {flatSyntax} from '../export/flat-syntax';
import {messageSchema} from '../export/message-schema';
import {flattenComponent} from '../messages/component-source';
import {splitMessage, type Envelope} from '../messages/split-message';
import {problem, type A2uiError} from '../problem';
import type {A2uiVersion} from '../versions';

/**
 * Holds messages to the schema that `messageSchema` exports. The decoders pass over much that it
 * forbids, such as `null` for an absent property, and a renderer has no need to notice.
 */
export class WireSchemas {
  private readonly validators = new Map<ComponentDefinition | undefined, Map<string, Validator>>();

  constructor(private readonly catalogs: CatalogRegistry) {}

  /** What is wrong with a message that the decoders took without a complaint. */
  check(message: object, catalogOf: (surfaceId?: string) => Catalog | undefined): A2uiError[] {
    const [{dialect, body, surfaceId}]: Envelope[] = splitMessage(message, () => undefined);
    // The earlier release candidate has other spellings, and no schema is exported for it.
    if (dialect.wireVersion === 'v1.0') return [];
    const {version} = dialect;
    const kind = Object.keys(message).find(key => key !== 'version')!;
    const wire = (fields: object): object =>
      plainJson({
        version: version === 'v0.8' ? undefined : flatSyntax[version].wireVersion,
        [kind]: {...(body as object), ...fields},
      });

    const {components} = body as {components?: unknown[]};
    if (!components?.length) {
      const fault = explain(this.validator(version).validate(wire({})).errors, `#/${kind}`);
      return fault ? [problem({surfaceId}, fault)] : [];
    }
    // One by one, each against its own type, so that a fault speaks of that type alone.
    return components.flatMap((entry, index) => {
      const {id, component, catalogId} = flattenComponent(entry, dialect, () => undefined);
      const catalog = this.catalogs.find(catalogId as string | undefined) ?? catalogOf(surfaceId);
      const definition = this.catalogs.component(component, catalog);
      const alone = wire({components: [entry], ...(index > 0 && {dataModel: undefined})});
      const {errors} = this.validator(version, definition).validate(alone);
      const fault = explain(errors, `#/${kind}/components/0`);
      const place = {surfaceId, componentId: id, path: `/components/${index}`};
      return fault ? [problem(place, fault)] : [];
    });
  }

  private validator(version: A2uiVersion, definition?: ComponentDefinition): Validator {
    const byVersion = this.validators.get(definition) ?? new Map<string, Validator>();
    this.validators.set(definition, byVersion);
    if (!byVersion.has(version)) {
      const catalog = defineCatalog({
        id: '',
        components: definition && [definition],
        functions: this.catalogs.all.flatMap(({functions}) => [...functions.values()]),
      });
      byVersion.set(version, new Validator(messageSchema(catalog, version) as Schema, '2020-12'));
    }
    return byVersion.get(version)!;
  }
}

/** Names the first value that fits none of its alternatives, or else the first plain fault. */
function explain(errors: readonly OutputUnit[], base: string): string | undefined {
  const passesOn = /^(\$ref|allOf|oneOf|properties|items|additionalProperties)$/;
  const cause = errors.find(({keyword}) => !passesOn.test(keyword)) ?? errors.at(-1);
  if (!cause) return undefined;
  const {keyword, instanceLocation, error} = cause;
  const reason = {anyOf: 'It has none of the allowed forms.', false: 'It is unknown.'}[keyword];
  const place = instanceLocation.replace(base, '').replace(/^#/, '') || '/';
  return `The schema does not allow the value at ${place}. ${reason ?? error}`;
}
