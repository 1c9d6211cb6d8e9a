import type {JsonObject} from 'a2ui-renderer/protocol';
import {isoDay, order, random, surface, times, update, words} from '../inputs';
import {
  check,
  checkShown,
  find,
  once,
  repeated,
  repeats,
  stillness,
  type Scenario,
} from '../scenario';

function chart(type: 'line' | 'bar' | 'doughnut'): Scenario {
  return {
    title: `Chart, ${type}`,
    size: 5000,
    unit: 'points',
    async *play(size) {
      let level = 500;
      const points = times(size, index => ({
        label: isoDay(index),
        value: Math.round((level = Math.abs(level + random() * 40 - 20))),
      }));
      const messages = surface(
        [{id: 'root', component: 'Chart', type, chartData: {path: '/points'}}],
        {points},
      );
      const isDrawn = (): boolean =>
        !!document.querySelector('.a2ui-marks path, a2ui-pie-chart path');
      yield once('mount', () => host.ui.process(messages), isDrawn);

      yield repeated('one point changed', round =>
        host.ui.process(update('/points/0/value', 9000 + round)),
      );
      const figure = (9000 + repeats).toLocaleString('en-US');
      if (type === 'doughnut') check(find('a2ui-pie-chart').innerText.includes(figure), figure);
      else find(`[aria-label$="${figure}"]`);
    },
  };
}

const pins: Scenario = {
  title: 'Keyless map',
  size: 2000,
  unit: 'pins',
  async *play(size) {
    const places = times(size, index => ({
      name: `${words(1)} ${index}`,
      lat: 36 + random() * 22,
      lng: -8 + random() * 38,
    }));
    const center = {lat: 47, lng: 11};
    const messages = surface(
      [{id: 'root', component: 'GoogleMap', center, zoom: 4, pins: {path: '/places'}}],
      {places},
    );
    const isDrawn = (): boolean =>
      !!document.querySelector('.cluster') &&
      !!document.querySelector('.countries[d^=M]') &&
      !!document.querySelector('a2ui-base-map text');
    yield once('mount', () => host.ui.process(messages), isDrawn);

    const move = (round: number): void =>
      host.ui.process(update('/places/0', {name: `Ship ${round}`, lat: 45, lng: -20 + round / 10}));
    yield repeated('one pin moved', move);
    find(`button[aria-label="Ship ${repeats}"]`);
  },
};

const table: Scenario = {
  title: 'Table',
  size: 10_000,
  unit: 'rows',
  async *play(size) {
    const {ui} = host;
    const columns: JsonObject[] = [
      {key: 'name'},
      {key: 'customer'},
      {key: 'total', type: 'currency'},
      {key: 'units'},
      {key: 'day', type: 'date'},
    ];
    const orders = times(size, order);
    orders[7] = {...orders[7], customer: 'Aaron', total: 0};
    orders[8] = {...orders[8], total: 20_000};
    const messages = surface([{id: 'root', component: 'Table', columns, rows: {path: '/orders'}}], {
      orders,
    });
    const headers = document.getElementsByTagName('th');
    const leads = (name: string) => (): boolean => find('td').innerText === name;
    yield once('mount', () => ui.process(messages), 'Order 9');

    yield repeated('one cell changed', round =>
      ui.process(update('/orders/1/name', `Changed ${round}`)),
    );
    checkShown(`Changed ${repeats}`);

    yield once('sort by number', () => headers[2].click(), leads('Order 8'));
    await stillness();
    yield once('sort by text', () => headers[1].click(), leads('Order 7'));
    await stillness();

    yield repeated('one cell changed while sorted', round =>
      ui.process(update('/orders/7/name', `Sorted ${round}`)),
    );
    checkShown(`Sorted ${repeats}`);

    yield repeated('one row appended while sorted', round =>
      ui.process(
        update(`/orders/${size + round - 1}`, {...order(size + round), customer: `Abel ${round}`}),
      ),
    );
    checkShown('Abel 9');
  },
};

export const visualScenarios: Record<string, Scenario> = {
  line: chart('line'),
  bar: chart('bar'),
  doughnut: chart('doughnut'),
  pins,
  table,
};
