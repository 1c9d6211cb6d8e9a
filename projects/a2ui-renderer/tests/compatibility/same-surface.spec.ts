import {basicCatalog, encodeSurface, type JsonObject} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {versions} from '../test-support/official';
import {renderSurface} from '../test-support/render-surface';

/** A component that adds itself and its children to a list, and gives its id. */
type Part = (list: JsonObject[], id?: string) => string;

function part(component: string, props: (list: JsonObject[]) => object): Part {
  return (list, id = `c${list.length}`) => {
    const entry = {id, component};
    list.push(entry);
    return Object.assign(entry, props(list)).id;
  };
}

function leaf(component: string, props: Record<string, fc.Arbitrary<unknown>>) {
  return fc.record(props).map(values => part(component, () => values));
}

const {constant, constantFrom: oneOf} = fc;
const bound = (...paths: string[]) => oneOf(...paths.map(path => ({path})));
const word = oneOf('Tea', '0', '', '<b>', '東京');
// `name` is the row's inside a template, and the root's outside one.
const string = fc.oneof(word, bound('/user/city', '/count', '/missing', 'name'));
const options = constant(['a', 'b'].map(value => ({label: value, value})));
const text = leaf('Text', {text: string, variant: oneOf('body', 'caption')});

const leaves = [
  text,
  leaf('Icon', {name: oneOf('star', 'home')}),
  leaf('Divider', {axis: oneOf('horizontal', 'vertical')}),
  leaf('Image', {
    url: constant('https://a.example/b'),
    description: string,
    fit: oneOf('scaleDown'),
  }),
  leaf('TextField', {
    label: string,
    value: bound('/user/city', 'name'),
    variant: oneOf('shortText', 'longText', 'obscured'),
  }),
  leaf('CheckBox', {label: string, value: bound('/agreed', 'done')}),
  leaf('DateTimeInput', {value: bound('/day'), enableDate: constant(true)}),
  leaf('ChoicePicker', {
    options,
    value: bound('/picked'),
    variant: oneOf('mutuallyExclusive', 'multipleSelection'),
    displayStyle: oneOf('checkbox', 'chips'),
  }),
  fc.tuple(text, oneOf('default', 'primary'), string).map(([label, variant, extra]) => {
    const paths = ['/user/city', '/agreed', '/missing', 'name', 'done'];
    const context = {...Object.fromEntries(paths.map(path => [path, {path}])), extra, zero: 0};
    const action = {event: {name: 'go', context}};
    return part('Button', list => ({child: label(list), variant, action}));
  }),
];

function containers(child: fc.Arbitrary<Part>) {
  const layout = fc.record({
    justify: oneOf('start', 'spaceBetween'),
    align: oneOf('end', 'center'),
  });
  return fc.oneof(
    fc
      .tuple(oneOf('Row', 'Column'), fc.array(child, {minLength: 2, maxLength: 3}), layout)
      .map(([type, parts, props]) =>
        part(type, list => ({...props, children: parts.map(add => add(list))})),
      ),
    child.map(row => part('List', list => ({children: {componentId: row(list), path: '/items'}}))),
    child.map(inner => part('Card', list => ({child: inner(list)}))),
  );
}

const anyLeaf = fc.oneof(...leaves, leaves.at(-1)!);
const tree = containers(fc.oneof(anyLeaf, containers(anyLeaf)));
const model = fc.record({
  name: word,
  count: fc.integer(),
  agreed: fc.boolean(),
  day: constant('2026-03-01'),
  picked: oneOf([], ['b']),
  user: fc.record({city: word}),
  items: fc.array(fc.record({name: word, done: fc.boolean(), tags: oneOf([], ['x'])}), {
    maxLength: 3,
  }),
});

/** All of an element that a user can perceive. Generated ids differ between instances. */
function pageOf(element: Element): string[] {
  return [element, ...element.querySelectorAll('*')].map(node => {
    const {value, checked} = node as HTMLInputElement;
    const attributes = [...node.attributes]
      .filter(
        ({name}) =>
          !/^(id|for|name|aria-(labelledby|describedby|controls|owns)|data-mat)/.test(name),
      )
      .map(
        ({name, value}) =>
          `${name}=${name === 'class' ? [...node.classList].filter(isSettled).sort() : value}`,
      );
    const ownText = [...node.childNodes]
      .filter(child => child instanceof Text)
      .map(child => child.data);
    return JSON.stringify([node.localName, attributes.sort(), ownText.join(''), value, checked]);
  });
}

/**
 * Material sizes the gap for a field's label from a timer, after the frame that lays the label out.
 * Views are created by the clock, so one surface can be past that frame while another is not.
 */
async function pagesOf(surfaces: Element[]): Promise<string[][]> {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  await new Promise(done => setTimeout(done));
  return surfaces.map(pageOf);
}

describe('one random surface, written in each version', () => {
  it('gives the same page, and the same actions after the same input', async () => {
    const {ui, element, agent, errors, fixture, send} = await renderSurface([]);
    let actionsCompared = 0;

    const property = fc.asyncProperty(tree, model, async (root, data) => {
      const components: JsonObject[] = [];
      root(components, 'root');
      for (const earlier of ui.surfaces()) ui.remove(earlier);
      await send(
        versions.flatMap(version =>
          encodeSurface({surfaceId: version, catalog: basicCatalog, components, data}, version),
        ),
      );
      const surfaces = [...element.querySelectorAll('a2ui-surface')];
      const pages = await pagesOf(surfaces);

      const actions: unknown[][] = [];
      for (const surface of surfaces) {
        const before = agent.actions().length;
        const field = surface.querySelector<HTMLInputElement>(
          'a2ui-text-field :is(input, textarea)',
        );
        if (field) Object.assign(field, {value: 'typed'}).dispatchEvent(new Event('input'));
        surface.querySelector<HTMLElement>('a2ui-check-box input')?.click();
        await fixture.whenStable();
        for (const button of surface.querySelectorAll<HTMLElement>('a2ui-button button'))
          button.click();
        actions.push(
          agent
            .actions()
            .slice(before)
            .map(({surfaceId, timestamp, ...rest}) => rest),
        );
      }
      actionsCompared += actions[0].length;

      throwUnless(errors).toEqual([]);
      throwUnless(pages).toEqual(versions.map(() => pages[0]));
      throwUnless(actions).toEqual(versions.map(() => actions[0]));
    });

    await fc.assert(property, {seed: 3, numRuns: 40, endOnFailure: true});
    expect(actionsCompared).toBeGreaterThan(10);
  }, 120_000);

  it('gives the same page where a slow machine creates the surfaces in different frames', async () => {
    const {element, send} = await renderSurface([]);
    let now = performance.now();
    spyOn(performance, 'now').and.callFake(() => (now += 40));
    const components = [{id: 'root', component: 'TextField', label: 'City', value: 'Oslo'}];
    await send(
      versions.flatMap(version =>
        encodeSurface({surfaceId: version, catalog: basicCatalog, components}, version),
      ),
    );
    const pages = await pagesOf([...element.querySelectorAll('a2ui-surface')]);
    expect(pages[0].join()).toContain('Oslo');
    expect(pages).toEqual(versions.map(() => pages[0]));
  });
});

/** Material sets its animation classes from timers, so they differ from run to run. */
function isSettled(className: string) {
  return !className.includes('animat');
}
