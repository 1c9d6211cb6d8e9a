import {Catalog, MessageProcessor} from '@a2ui/web_core/v0_9';
import {basicCatalog} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {data, surface} from '../test-support/messages';
import {renderPlain} from '../test-support/plain-page';

// The key with a dot spells no other path, since web_core does not read flat keys.
const key = fc.constantFrom('a', 'b', 'x.y', 'x/y', '~');
const segment = fc.oneof(
  key.map(name => name.replace('~', '~0').replace('/', '~1')),
  fc.constantFrom('0', '1', '3'),
);
const {json, object} = fc.letrec<{json: unknown; object: object}>(tie => ({
  json: fc.oneof(
    {maxDepth: 3},
    fc.constantFrom(null, '', 'text', '[1]', 0, 2.5, false, true),
    fc.array(tie('json'), {maxLength: 3}),
    tie('object'),
  ),
  object: fc.dictionary(key, tie('json'), {maxKeys: 3, noNullPrototype: true}),
}));
const path = fc.array(segment, {minLength: 1, maxLength: 4}).map(steps => `/${steps.join('/')}`);
const update = fc.oneof(
  {weight: 6, arbitrary: fc.tuple(path, json)},
  {weight: 2, arbitrary: fc.tuple(path, fc.constant(undefined))},
  {weight: 1, arbitrary: fc.tuple(fc.constant('/'), object)},
);
const watched = ['/a', '/a/0', '/b/a', '/x~1y', '/0/1'];

const plain = (value: unknown) => JSON.parse(JSON.stringify(value ?? null));
const shown = (value: unknown) =>
  typeof value === 'object' && value ? plain(value) : `${value ?? ''}`;

describe('random v0.9 data updates', () => {
  it('leave the same data, and the same values on the page, as in @a2ui/web_core', async () => {
    const {ui, fixture, texts} = await renderPlain([]);
    const messages = surface([
      {id: 'root', component: 'Row', children: watched},
      ...watched.map(id => ({id, component: 'Text', text: {path: id}})),
    ]);

    const property = fc.property(fc.array(update, {maxLength: 12, size: 'max'}), updates => {
      const reference = new MessageProcessor([new Catalog(basicCatalog.id, 'v0.9', [])]);
      reference.processMessages([messages[0]] as never);
      const theirs = reference.model.getSurface('s')!.dataModel;
      for (const earlier of ui.surfaces()) ui.remove(earlier);
      ui.process(messages);

      for (const [at, value] of updates) {
        ui.process(plain(data(at, value)));
        fixture.detectChanges();
        try {
          reference.processMessages([plain(data(at, value))]);
        } catch {
          // It refuses by throwing, and the comparison shows that we refused too.
        }
        const expected = watched.map(id => shown(theirs.get(id)));
        const page = texts().map((text, i) =>
          typeof expected[i] === 'string' ? text : JSON.parse(text!),
        );
        throwUnless<unknown>(ui.surfaces()[0].data()).toEqual(plain(theirs.get('/')));
        throwUnless(page).toEqual(expected);
      }
    });
    expect(() =>
      fc.assert(property, {seed: 9, numRuns: 200, includeErrorInReport: true}),
    ).not.toThrow();
  });
});
