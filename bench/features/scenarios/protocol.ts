import type {A2uiVersion, JsonObject} from 'a2ui-renderer/protocol';
import {allAtOnce, lines, order, orderList, surface, text, times, update} from '../inputs';
import {checkShown, once, repeated, repeats, type Scenario} from '../scenario';

/** The messages that write some orders, the first of which has the index `from`. */
type Write = (orders: JsonObject[], from: number) => JsonObject[];

function list(title: string, version: A2uiVersion, write?: Write): Scenario {
  const row = (index: number): JsonObject[] =>
    write?.([order(index)], index) ?? update(`/orders/${index}`, order(index), version);
  return {
    title,
    size: 2000,
    unit: 'rows',
    async *play(size) {
      const {ui} = host;
      const orders = times(size, order);
      const whole = write
        ? [...surface(orderList, {}, version), ...write(orders, 0)]
        : surface(orderList, {orders}, version);
      yield once('mount', () => ui.process(whole), `Order ${size - 1}`);

      yield repeated('one cell changed', round =>
        ui.process(update('/orders/1/customer', `Changed ${round}`, version)),
      );
      checkShown(`Changed ${repeats}`);

      yield repeated('one row appended', round => ui.process(row(size + round - 1)));
      checkShown(`Order ${size + repeats - 1}`);

      ui.remove(ui.surfaces()[0]);
      ui.process(surface(orderList, {orders: []}, version));
      const singly = times(size, row);
      yield once(
        'every row in its own message',
        () => singly.forEach(message => ui.process(message)),
        `Order ${size - 1}`,
      );
    },
  };
}

const dottedKeys: Write = (orders, from) => {
  const contents = orders.flatMap((fields, index) =>
    Object.entries(fields).map(([name, value]) => ({
      key: `${from + index}.${name}`,
      [typeof value === 'number' ? 'valueNumber' : 'valueString']: value,
    })),
  );
  return [{dataModelUpdate: {surfaceId: 's', path: '/orders', contents}}];
};

function components(version: A2uiVersion): Scenario {
  return {
    title: `Components, ${version}`,
    size: 1000,
    unit: 'components',
    async *play(size) {
      const messages = surface(lines(size), undefined, version);
      yield once('mount', () => host.ui.process(messages), `line ${size - 1}`);
    },
  };
}

const snapshot: Scenario = {
  title: 'Snapshot',
  size: 2000,
  unit: 'rows and components',
  async *play(size) {
    const {ui} = host;
    ui.process([
      ...surface(orderList, {orders: times(size, order)}),
      ...surface(lines(size), {}, 'v0.9', 'lines'),
    ]);
    let saved = '';
    yield once(
      'save as text',
      () => (saved = JSON.stringify(ui.snapshot())),
      () => true,
    );

    for (const shown of ui.surfaces()) ui.remove(shown);
    yield once('restore', () => ui.restore(JSON.parse(saved)), `Order ${size - 1}`);
    checkShown(`line ${size - 1}`);
  },
};

const functions: Scenario = {
  title: 'Formatting functions',
  size: 200,
  unit: 'texts of 5 calls',
  async *play(size) {
    const template = [
      "${formatDate(value: ${@/day}, format: 'EEE, MMM d, yyyy')}",
      '${formatCurrency(value: ${@/total}, currency: ${/currency})}',
      '${formatNumber(value: ${@/units})}',
      "${pluralize(value: ${@/units}, one: 'unit', other: 'units')}",
      '${@/name} in ${/currency}',
    ].join(' ');
    const texts = times(size, index => {
      const value = template.replaceAll('@', `/orders/${index}`);
      return text(`t${index}`, {call: 'formatString', args: {value}, returnType: 'string'});
    });
    const messages = surface(allAtOnce(texts), {currency: 'USD', orders: times(size, order)});
    yield once('mount', () => host.ui.process(messages), `Order ${size - 1} in USD`);
    yield once(
      'every text formatted again',
      () => host.ui.process(update('/currency', 'EUR')),
      `Order ${size - 1} in EUR`,
    );
  },
};

export const protocolScenarios: Record<string, Scenario> = {
  'v0.8-map': list('List, v0.8 `valueMap`', 'v0.8'),
  'v0.8-dotted': list('List, v0.8 dotted keys', 'v0.8', dottedKeys),
  'v0.9': list('List, v0.9', 'v0.9'),
  'v1.0': list('List, v1.0', 'v1.0'),
  'v0.8-components': components('v0.8'),
  'v0.9-components': components('v0.9'),
  'v1.0-components': components('v1.0'),
  functions,
  snapshot,
};
