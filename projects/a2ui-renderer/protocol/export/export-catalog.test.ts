import {
  basicCatalog,
  capabilitiesFor,
  dashboardCatalog,
  defineCatalog,
  defineComponent,
  defineFunction,
  describeCatalog,
  encodeSurface,
  exportCatalog,
  messageSchema,
  prop,
  rizzchartsCatalog,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {faultsBy, officialFaults, versions} from '../../tests/test-support/official';

const rating = defineComponent({
  name: 'Rating',
  description: 'Asks for stars.',
  allowedParents: ['Card', 'Surface'],
  props: {
    stars: prop.model({type: 'integer', minimum: 0, maximum: 5}, {required: true}),
    rated: prop.action({description: 'Fires on a click.'}),
  },
});
const locate = defineFunction({
  name: 'locate',
  description: 'Says where the user is.',
  args: {},
  returns: 'string',
  allowedCallers: 'agentOnly',
  run: () => 'home',
});
const shop = defineCatalog({
  id: 'urn:shop',
  extends: basicCatalog,
  components: [rating],
  functions: [locate],
});

describe.each(versions)('a custom catalog in %s', version => {
  it('validates its own components, with the official envelope and alone', () => {
    const checks = [
      officialFaults(version, 'inbound', exportCatalog(shop, version)),
      faultsBy(messageSchema(shop, version)),
    ];
    const rate = stars => {
      const components = [{id: 'root', component: 'Rating', stars, rated: {event: {name: 'r'}}}];
      return encodeSurface({surfaceId: 's', catalog: shop, components}, version);
    };
    for (const faults of checks) {
      expect([...rate(4), ...rate({path: '/stars'})].flatMap(faults)).toEqual([]);
      expect(rate(6).flatMap(faults)).toHaveLength(1);
      expect(rate('many').flatMap(faults)).toHaveLength(1);
    }
  });

  it('goes inline in capabilities that the official schema accepts', async () => {
    const catalogs = [basicCatalog, shop, dashboardCatalog];
    const entry = await capabilitiesFor(catalogs, version, {inlineCatalogs: true});
    const [capabilities] = Object.values(entry);
    const {inlineCatalogs} = capabilities['1.0'] ?? capabilities;

    expect(officialFaults(version, 'capabilities')(capabilities)).toEqual([]);
    expect(inlineCatalogs.map(catalog => catalog.catalogId)).toEqual([
      shop.id,
      dashboardCatalog.id,
    ]);
  });

  it('has a prompt, much shorter than the schema, whose examples are valid', () => {
    const prompt = describeCatalog(shop, version);
    const examples = prompt.match(/^\{.*\}$/gm).map(line => JSON.parse(line));

    expect(examples).toHaveLength(4);
    expect(validateMessages(examples, shop)).toEqual([]);
    expect(prompt).toContain(
      'Rating {stars: ~integer 0..5, rated?: action (Fires on a click.)} Asks for stars. Only in: Card, the root position.',
    );
    expect(prompt.length).toBeLessThan(JSON.stringify(messageSchema(shop, version)).length * 0.7);
  });
});

describe('exportCatalog', () => {
  it.each(['v0.8', 'v1.0'])('writes documents that the %s catalog schema accepts', version => {
    const faults = officialFaults(version, 'catalog');
    for (const catalog of [basicCatalog, shop, dashboardCatalog, defineCatalog({id: 'urn:none'})]) {
      expect(faults(exportCatalog(catalog, version))).toEqual([]);
    }
  });

  it('states constraints and callers in v1.0, and hides from v0.9 what it cannot call', () => {
    expect(exportCatalog(shop, 'v1.0')).toMatchObject({
      components: {Rating: {allowedParents: ['Card', 'Surface']}},
      functions: {locate: {allowedCallers: 'agentOnly'}, openUrl: {requiresUserActivation: true}},
    });
    expect(exportCatalog(shop, 'v0.9').functions).not.toHaveProperty('locate');
  });
});

describe('describeCatalog', () => {
  it("uses each version's names, and offers functions only where they exist", () => {
    expect(describeCatalog(basicCatalog, 'v0.8')).toMatch(/^MultipleChoice \{.*selections: /m);
    expect(describeCatalog(basicCatalog, 'v0.8')).not.toMatch(/ChoicePicker|checks|formatString/);
    expect(describeCatalog(basicCatalog, 'v0.9')).toMatch(
      /^regex\(value: ~string, pattern: string\): boolean/m,
    );
    expect(describeCatalog(basicCatalog, 'v1.0')).toMatch(/^Button \{.*@checks\?/m);
  });
});

describe('capabilitiesFor', () => {
  it('lists each catalog before those that it extends, whatever the order given', async () => {
    expect(await capabilitiesFor([basicCatalog, dashboardCatalog], 'v0.8')).toEqual({
      a2uiClientCapabilities: {
        supportedCatalogIds: [
          dashboardCatalog.id,
          rizzchartsCatalog.id,
          'https://a2ui.org/specification/v0_8/standard_catalog_definition.json',
          'https://github.com/google/A2UI/blob/main/specification/0.8/json/standard_catalog_definition.json',
        ],
      },
    });
  });

  it('writes v0.9 both flat and nested, and v1.0 under both its keys', async () => {
    const catalogs = [defineCatalog({id: 'urn:a'})];
    const ids = {supportedCatalogIds: ['urn:a']};

    expect(await capabilitiesFor(catalogs, 'v0.9.1')).toEqual({
      a2uiClientCapabilities: {...ids, 'v0.9': ids, 'v0.9.1': ids},
    });
    expect(await capabilitiesFor(catalogs, '1.0')).toEqual({
      a2uiRendererCapabilities: {'1.0': ids, 'v1.0': ids},
    });
  });
});
