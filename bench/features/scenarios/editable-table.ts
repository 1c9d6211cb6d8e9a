import type {JsonObject} from 'a2ui-renderer/protocol';
import {order, surface, text, times} from '../inputs';
import {check, find, once, repeated, type, type Scenario} from '../scenario';

const columns: JsonObject[] = [
  {key: 'name'},
  {key: 'customer', editable: true},
  {key: 'units', type: 'number', editable: true, required: true, min: 1, total: true},
  {key: 'total', type: 'currency', editable: true},
  {key: 'amount', type: 'currency', product: ['units', 'total'], total: true},
];
const components: JsonObject[] = [
  {
    id: 'root',
    component: 'Table',
    columns,
    rows: {path: '/orders'},
    filterable: true,
    selection: {path: '/chosen'},
    rowActions: {componentId: 'open', path: '/orders'},
  },
  {id: 'open', component: 'Button', child: 'label', action: {event: {name: 'open'}}},
  text('label', 'Open'),
];

/** A Table with all that a back office uses: fields, totals, a filter, a selection and row actions. */
export const editableTable: Scenario = {
  title: 'Table, editable',
  size: 10_000,
  unit: 'rows',
  async *play(size) {
    const messages = surface(components, {orders: times(size, order)});
    yield once('mount', () => host.ui.process(messages), 'Order 9');

    const sumOfUnits = (): string => find('.sum').innerText;
    const before = sumOfUnits();
    find('[aria-label="Units, Order 1"]').focus();
    yield repeated('a keystroke, with two totals', round => type(`${round % 10}`));
    check(sumOfUnits() !== before, 'the total to follow');

    const count = size.toLocaleString('en-US');
    yield once('select all', () => find('th.select input').click(), `Selected: ${count}`);

    find('.filter input').focus();
    yield once('filter, the first word', () => type('order'), 'Total of matching rows');
    yield once('filter, the first figure', () => type(' 9999'), 'Order 9999');
  },
};
