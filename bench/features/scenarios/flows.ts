import {businessCatalog, encodeSurface, type JsonObject} from 'a2ui-renderer/protocol';
import {allAtOnce, order, text, times, update} from '../inputs';
import {
  check,
  checkShown,
  find,
  once,
  repeated,
  repeats,
  stillness,
  type,
  type Scenario,
} from '../scenario';
import {field} from './forms';

/** Gives a way to show a surface of the business catalog. */
export function show(components: JsonObject[], data?: JsonObject): () => void {
  const source = {surfaceId: 's', catalog: businessCatalog, components, data};
  const messages = encodeSurface(source, 'v0.9');
  return () => host.ui.process(messages);
}

function isDrawn(): boolean {
  return !!document.querySelector('input') && !document.querySelector('a2ui-placeholder');
}

/** Many of one component, each of which shows the text at `name` in its own row of the data. */
function many(title: string, props: (name: JsonObject) => JsonObject, inGrid = false): Scenario {
  return {
    title,
    size: 100,
    unit: inGrid ? 'tiles' : 'components',
    async *play(size) {
      const items = times(size, index => ({id: `c${index}`, ...props({path: `/o/${index}/name`})}));
      const grid = {id: 'root', component: 'Grid', children: items.map(({id}) => id)};
      const mount = show(inGrid ? [grid, ...items] : allAtOnce(items), {o: times(size, order)});
      yield once('mount', mount, `Order ${size - 1}`);
      await stillness();
      yield repeated('one changed', round => host.ui.process(update('/o/1/name', `Now ${round}`)));
      checkShown(`Now ${repeats}`);
    },
  };
}

const conditions: Scenario = {
  title: 'If',
  size: 100,
  unit: 'components',
  async *play(size) {
    const items = times(size, index => ({
      id: `if${index}`,
      component: 'If',
      condition: {call: 'greaterThan', args: {a: {path: `/n/${index}`}, b: 0}},
      child: `shown${index}`,
      otherwise: 'hidden',
    }));
    const texts = times(size, index => text(`shown${index}`, `Shown ${index}`));
    const components = [...allAtOnce(items), ...texts, text('hidden', 'Hidden')];
    yield once('mount', show(components, {n: times(size, () => 1)}), `Shown ${size - 1}`);
    yield repeated('one flipped', round => host.ui.process(update('/n/1', round % 2)));
    checkShown('Hidden');
  },
};

const stepper: Scenario = {
  title: 'Stepper',
  size: 100,
  unit: 'fields',
  async *play(size) {
    const fields = times(size, field);
    const steps = ['fields', 'Done'].map(child => ({title: 'Step', child}));
    const components = [
      {id: 'root', component: 'Stepper', steps},
      {id: 'fields', component: 'Column', children: fields.map(([{id}]) => id)},
      ...fields.map(([component]) => component),
      text('Done', 'Done'),
    ];
    const form = Object.fromEntries(fields.map(([, value], index) => [`f${index}`, value]));
    yield once('mount', show(components, {form: {...form, f0: 'Filled'}}), isDrawn);
    await stillness();
    yield once('Next, which checks every field', () => find('.next').click(), 'Done');
  },
};

const accordion: Scenario = {
  title: 'Accordion',
  size: 50,
  unit: 'sections',
  async *play(size) {
    const sections = times(size, index => ({title: `Section ${index}`, child: `c${index}`}));
    const texts = times(size, index => text(`c${index}`, `Content ${index}`));
    const mount = show([{id: 'root', component: 'Accordion', sections}, ...texts]);
    yield once('mount', mount, `Section ${size - 1}`);
    await stillness();
    yield once('one opened', () => find('mat-expansion-panel-header').click(), 'Content 0');
  },
};

const lineItems: Scenario = {
  title: 'Rows under a live sum',
  size: 100,
  unit: 'rows',
  async *play(size) {
    const act = (call: string, args: JsonObject): JsonObject => ({functionCall: {call, args}});
    const sum = {call: 'sum', args: {values: {path: '/items'}, field: 'price', times: 'units'}};
    const added = act('addRow', {path: '/items', value: {price: 0.1, units: 1}});
    const removed = act('removeRow', {path: '/items', index: 0});
    const components: JsonObject[] = [
      {id: 'root', component: 'Column', children: ['sum', 'add', 'remove', 'rows']},
      {id: 'sum', component: 'Metric', label: 'Total', value: sum},
      {id: 'add', component: 'Button', child: 'label', variant: 'primary', action: added},
      {id: 'remove', component: 'Button', child: 'label', action: removed},
      text('label', 'Go'),
      {id: 'rows', component: 'Column', children: {componentId: 'units', path: '/items'}},
      {id: 'units', component: 'TextField', variant: 'number', label: 'N', value: {path: 'units'}},
    ];
    const items = times(size, id => ({id, price: id ? 0.1 : 0, units: id ? 1 : null}));
    const total = (rows: number): string => (rows / 10).toLocaleString('en-US');
    yield once('mount', show(components, {items}), isDrawn);

    find('input').focus();
    await stillness();
    yield repeated('a keystroke', () => type('1'));
    checkShown(total(size - 1));

    const [add, remove] = document.querySelectorAll<HTMLElement>('a2ui-button button');
    yield repeated('a row added', () => add.click());
    checkShown(total(size - 1 + repeats));
    yield repeated('a row removed', () => remove.click());
    check(find('.figure').innerText === total(size), 'the total without the rows');
  },
};

export const flowScenarios: Record<string, Scenario> = {
  stepper,
  accordion,
  grid: many('Grid', name => ({component: 'Text', text: name}), true),
  if: conditions,
  alert: many('Alert', name => ({component: 'Alert', text: name})),
  badge: many('Badge', name => ({component: 'Badge', text: name, tone: 'success'})),
  progress: many('Progress', name => ({component: 'Progress', label: name, value: 40})),
  metric: many('Metric', name => ({component: 'Metric', label: name, value: 1234.5, change: 0.1})),
  'line-items': lineItems,
};
