import {A2uiMessageProcessor} from '@a2ui/web_core/v0_8';
import {
  basicCatalog,
  encodeDataUpdate,
  encodeSurface,
  rizzchartsCatalog,
  validateMessages,
} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {gallery, galleryData} from '../../tests/test-support/gallery';
import {officialFaults, versions} from '../../tests/test-support/official';

/** One component as a version writes it. */
function encoded(component, version, catalog = basicCatalog) {
  const source = {surfaceId: 's', catalog, components: [{id: 'root', ...component}]};
  const bodies = encodeSurface(source, version).map(message => Object.values(message).at(-1));
  return bodies.find(body => body.components).components[0];
}

describe('encodeSurface', () => {
  it.each(versions)('writes every standard component as %s does', version => {
    const source = {components: gallery, data: galleryData, styles: {primaryColor: '#336699'}};
    const messages = encodeSurface({surfaceId: 's', catalog: basicCatalog, ...source}, version);

    expect(messages.flatMap(officialFaults(version, 'inbound'))).toEqual([]);
    expect(validateMessages(messages, basicCatalog)).toEqual([]);
  });

  it('keeps a single choice single in v0.8, and a heading a heading in v1.0', () => {
    expect(encoded({component: 'ChoicePicker', options: [], value: []}, 'v0.8').component).toEqual({
      MultipleChoice: {options: [], selections: {literalArray: []}, maxAllowedSelections: 1},
    });
    expect(encoded({component: 'Text', text: {path: '/t'}, variant: 'h2'}, 'v1.0')).toEqual({
      id: 'root',
      component: 'Text',
      text: {'@call': 'formatString', args: {value: '## ${/t}'}},
    });
  });

  it('leaves out what the version or the catalog lacks', () => {
    const row = {component: 'Row', children: [], justify: 'stretch', accessibility: {label: 'a'}};
    const chart = {component: 'Chart', type: 'pie', chartData: [], stacked: true};

    expect(encoded(row, 'v0.8').component).toEqual({Row: {children: {explicitList: []}}});
    expect(encoded(chart, 'v0.9', rizzchartsCatalog)).not.toHaveProperty('stacked');
  });

  it('tells names from bindings in v1.0, and escapes reserved keys', () => {
    const context = {path: 'a', call: {path: '/b'}, data: {'@type': 'c'}};
    const button = {component: 'Button', child: 'c', action: {event: {name: 'go', context}}};

    expect(encoded(button, 'v1.0').action.event.context).toEqual({
      path: 'a',
      call: {'@path': '/b'},
      data: {'@@type': 'c'},
    });
  });

  it('names the component that it cannot write', () => {
    const text = {call: 'formatString', args: {value: 'a'}};
    expect(() => encoded({component: 'Text', text}, 'v0.8')).toThrow(/"root".*no functions/);
    expect(() => encoded({component: 'Gauge'}, 'v0.9')).toThrow(/"root".*no component "Gauge"/);
  });
});

describe('encodeDataUpdate', () => {
  it('deletes as each version does', () => {
    const update = {surfaceId: 's', path: '/a'};
    expect(encodeDataUpdate(update, 'v0.9')).toEqual([{version: 'v0.9', updateDataModel: update}]);
    expect(encodeDataUpdate(update, 'v1.0')[0].updateDataModel).toEqual({...update, value: null});
  });

  it('writes any data as valid v0.8 that the reference processor reads, leaving nothing stale', () => {
    const faults = officialFaults('v0.8', 'inbound');
    const {value} = fc.letrec(tie => ({
      value: fc.oneof(
        {maxDepth: 4},
        fc.oneof(fc.stringMatching(/^[a-z ]*$/), fc.integer(), fc.boolean()),
        fc.array(tie('value'), {maxLength: 3}),
        fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value')),
      ),
    }));
    const asMaps = data =>
      typeof data === 'object'
        ? new Map(Object.entries(data).map(([key, member]) => [key, asMaps(member)]))
        : data;

    fc.assert(
      fc.property(value, value, (first, second) => {
        const messages = [
          ...encodeDataUpdate({surfaceId: 's', value: {kept: first, changed: first}}, 'v0.8'),
          ...encodeDataUpdate({surfaceId: 's', path: '/changed', value: second}, 'v0.8'),
        ];
        const reference = new A2uiMessageProcessor();
        reference.processMessages([{beginRendering: {surfaceId: 's', root: 'r'}}, ...messages]);

        expect(messages.flatMap(faults)).toEqual([]);
        expect(reference.getSurfaces().get('s').dataModel).toEqual(
          asMaps({kept: first, changed: second}),
        );
      }),
      {seed: 8, numRuns: 200},
    );
  });
});
