import {
  businessCatalog,
  capabilitiesFor,
  encodeSurface,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';

const value = {path: '/value'};
const inputs = [
  {component: 'NumberField', value, currency: 'EUR', min: 0, decimals: 2},
  {component: 'NumberField', value: 12.5, format: 'percent'},
  {component: 'Select', value, options: {path: '/cities'}, labelField: 'name', disabled: true},
  {component: 'Select', value, options: ['Graz', 'Lyon']},
  {component: 'Autocomplete', value, search: {event: {name: 'find'}}, results: {path: '/found'}},
  {
    component: 'DateRange',
    start: value,
    end: {path: '/end'},
    presets: ['today', {label: 'Storm', start: '2031-11-02', end: '2031-11-04'}],
  },
  {component: 'FileUpload', value, accept: 'image/*', maxSize: 1000, multiple: true},
];

describe('the business inputs', () => {
  it.each(['v0.8', 'v0.9', 'v1.0'] as const)('pass strict validation in %s', version => {
    for (const input of inputs) {
      const components = [{id: 'root', label: 'Field', ...input}];
      const messages = encodeSurface(
        {surfaceId: 's', components, catalog: businessCatalog},
        version,
      );
      expect(validateMessages(messages, businessCatalog)).toEqual([]);
    }
  });

  it("have a client announce the A2UI project's file upload catalog", async () => {
    expect(JSON.stringify(await capabilitiesFor([businessCatalog], 'v1.0'))).toContain(
      'catalogs/file_upload/catalog.json',
    );
  });
});
