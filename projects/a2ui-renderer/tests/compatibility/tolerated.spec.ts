import {screen} from '@testing-library/dom';
import {basicCatalog, validateMessages} from 'a2ui-renderer/protocol';
import {components, surface} from '../test-support/messages';
import {renderSurface} from '../test-support/render-surface';
import {click, field, visibleText} from '../test-support/user';
import {v08} from '../test-support/v0-8-messages';

const version = 'v0.9';
const root = (component: unknown, props = {}) => ({id: 'root', component, ...props});
const fig = {id: 'a', component: 'Text', text: 'Fig'};
const bound = root('Text', {text: {path: '/a'}});
const withFig = (parent: object) => surface([parent, fig]);
const update = (body: object) => [
  ...surface([bound]),
  {version, updateDataModel: {surfaceId: 's', ...body}},
];
const oldUpdate = (body: object) => [
  v08.components({root: v08.text('/a')}),
  {dataModelUpdate: {surfaceId: 's', ...body}},
  v08.begin(),
];
const go = {event: {name: 'go', context: {a: 1}}};

/** Renders what the renderer must take without an error, and strict validation must not. */
async function renderTolerated(messages: object[]) {
  const rendered = await renderSurface(messages);
  expect(rendered.errors).toEqual([]);
  expect(validateMessages(messages, basicCatalog)).not.toEqual([]);
  return rendered;
}

describe('what is off the schema but has one meaning', () => {
  const showingFig = {
    'a type in another case': surface([root('text', {text: 'Fig'})]),
    'a type under "type"': surface([{id: 'root', type: 'Text', props: {text: 'Fig'}}]),
    'a type inside "component"': surface([root({type: 'Text', text: {path: '/a'}})], {a: 'Fig'}),
    'a type beside the id': surface([{id: 'root', Text: {text: 'Fig'}}]),
    'a property in snake case': withFig(root('Tabs', {tab_items: [{label: 'A', content: 'a'}]})),
    'children on a Card': withFig(root('Card', {label: 'Pear', children: ['a', 'a']})),
    'a child on a Column': withFig(root('Column', {child: 'a'})),
    'references as objects, and a gap': withFig(root('Row', {children: [{id: 'a'}, null]})),
    'an empty template': withFig(root('Row', {children: {explicitList: ['a'], template: {}}})),
    'components inside their parents': surface([
      root('Row', {children: [{component: 'Card', child: {component: 'Text', text: 'Fig'}}]}),
    ]),
    'numbers as ids': surface([root('Card', {child: 7}), {...fig, id: 7}]),
    'a binding with stray keys': surface([root('Text', {text: {path: '/a', b: 1}})], {a: 'Fig'}),
    'a typed value as a literal': surface([root('Text', {text: {valueString: 'Fig'}})]),
    'null for an absent field': update({path: null, value: {a: 'Fig'}}),
    '"data" for "value"': update({data: {a: 'Fig'}}),
    '"contents" for "value"': update({contents: [{key: 'a', valueString: 'Fig'}]}),
    '"value" for "contents"': oldUpdate({path: '/a', value: 'Fig'}),
    'a literal as a data entry': oldUpdate({contents: [{key: 'a', literalString: 'Fig'}]}),
    "the minimal catalog's function": surface([
      root('Text', {text: {call: 'capitalize', args: {value: 'fig'}}}),
    ]),
  };
  for (const [name, messages] of Object.entries(showingFig)) {
    it(`shows ${name}`, async () => {
      await renderTolerated(messages);
      expect(visibleText()).toContain('Fig');
    });
  }

  const buttons = {
    'a label': {label: 'Fig', action: go},
    'a bound text': {text: {path: '/a'}, action: go},
    'a bare event name': {label: 'Fig', action: {event: 'go', context: {a: 1}}},
    'a context beside the event': {label: 'Fig', action: {event: {name: 'go'}, context: {a: 1}}},
  };
  for (const [name, props] of Object.entries(buttons)) {
    it(`fires a Button with ${name}`, async () => {
      const {agent} = await renderTolerated(surface([root('Button', props)], {a: 'Fig'}));
      await click('button', 'Fig');
      expect(agent.actions()).toEqual([
        jasmine.objectContaining({name: 'go', sourceComponentId: 'root', context: {a: 1}}),
      ]);
    });
  }

  for (const options of [['Fig'], [{label: 'Fig'}], [{value: 'Fig'}], {path: '/names'}]) {
    it(`offers the options ${JSON.stringify(options)}`, async () => {
      const picker = root('ChoicePicker', {options, value: {path: '/a'}});
      const {ui} = await renderTolerated(surface([picker], {names: ['Fig']}));
      await click('radio', 'Fig');
      expect<unknown>(ui.surfaces()[0].data()['a']).toEqual(['Fig']);
    });
  }

  for (const props of [{variant: 'Obscured'}, {variant: 'password'}, {type: 'password'}]) {
    it(`masks a field with ${JSON.stringify(props)}`, async () => {
      await renderTolerated(surface([root('TextField', {label: 'Code', ...props})]));
      expect(field('Code').type).toBe('password');
    });
  }

  it('takes a lone check, which then blocks its button', async () => {
    const checks = {condition: {path: '/agreed'}, message: 'Agree first'};
    const {agent} = await renderTolerated(
      surface([root('Button', {text: 'Go', action: go, checks})]),
    );
    await click('button', 'Go');
    expect(agent.actions()).toEqual([]);
  });

  it('updates a component that was written inside its parent', async () => {
    const {send} = await renderTolerated(surface([root('Button', {label: 'Fig', action: go})]));
    const button = screen.getByRole('button');
    await send([components(root('Button', {label: 'Pear', action: go}))]);
    expect(screen.getByRole('button', {name: 'Pear'})).toBe(button);
  });
});

describe('a data update whose value is under an unknown key', () => {
  it('is an error, and deletes nothing', async () => {
    const misspelt = {version, updateDataModel: {surfaceId: 's', values: {a: 'Pear'}}};
    const {errors} = await renderSurface([...surface([bound], {a: 'Fig'}), misspelt]);
    expect(errors.map(error => error.message)).toEqual([jasmine.stringContaining('"values"')]);
    expect(visibleText()).toContain('Fig');
  });
});
