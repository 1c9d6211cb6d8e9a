import {businessCatalog, defaultLimits, ɵCatalogRegistry, ɵProcessor} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {surface} from '../../tests/test-support/messages';
import {read} from '../express/test-support/read';

function receive(more: object) {
  const errors: string[] = [];
  const processor = new ɵProcessor(
    {catalogs: new ɵCatalogRegistry([businessCatalog]), limits: defaultLimits},
    {error: ({message}) => errors.push(message), warn: () => undefined},
  );
  const action = {event: {name: 'delete'}};
  const components = [
    {id: 'root', component: 'Button', child: 'label', action, ...more},
    {id: 'label', component: 'Text', text: 'Delete'},
  ];
  processor.process(surface(components, undefined, businessCatalog.id));
  const [{graph}] = processor.surfaces.values();
  return {errors, shows: !!graph.get('root')!.definition};
}

describe("a Button's guards", () => {
  it.each([{title: 'Delete?', message: 'For good.'}, ['Delete?'], {call: 'nothing', args: {}}])(
    'refuses the Button whose confirm is %j',
    confirm => {
      expect(receive({confirm})).toEqual({
        errors: [expect.stringContaining('confirm')],
        shows: false,
      });
    },
  );

  it('tells the agent of a bad disabled', () => {
    expect(receive({disabled: 'always'})).toEqual({
      errors: [expect.stringContaining('disabled')],
      shows: true,
    });
  });

  it.each([
    ['Text("Sure?")', 'missing root.1'],
    ['question', 'missing root.1'],
    ['"Sure?"', expect.objectContaining({confirm: 'Sure?'})],
  ])('reads confirm=%s in Express', (confirm, child) => {
    const source = `root = Card(Button(Text("Delete"), _, Event("delete"), confirm=${confirm}))`;
    const {surfaces} = read([`<a2ui>${source}</a2ui>`], {catalog: businessCatalog});
    expect(surfaces['main'].root.child).toEqual(child);
  });
});
