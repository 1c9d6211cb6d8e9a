import {data} from '../tests/test-support/messages';
import {held, renderField} from './test-support/render-field';

describe('a business input in a row that is off screen', () => {
  const value = {path: 'a'};
  const cases: [props: {component: string} & Record<string, unknown>, good: object, bad: object][] =
    [
      [{component: 'NumberField', value, max: 5}, {a: 5}, {a: 6}],
      [{component: 'Select', value, options: ['x']}, {a: 'x'}, {a: 'y'}],
      [
        {component: 'DateRange', start: value, end: {path: 'b'}},
        {a: '2031-01-01', b: '2031-01-01'},
        {a: '2031-01-01'},
      ],
    ];
  for (const [props, good, bad] of cases) {
    it(`holds an action, and gets the focus: ${props.component}`, async () => {
      const rows = Array.from({length: 300}, (_, index) => (index === 250 ? bad : good));
      const list = {
        component: 'List',
        label: undefined,
        children: {componentId: 'row', path: '/form/rows'},
      };
      const {sent, send, messages} = await renderField(
        list,
        {rows},
        {others: [{id: 'row', label: 'Row', ...props}]},
      );
      expect(await messages()).toEqual([]);
      expect(await sent()).toBe(held);
      expect(document.activeElement!.ariaInvalid).toBe('true');
      await send(data('/form/rows/250', good));
      expect(await sent()).not.toBe(held);
    });
  }
});
