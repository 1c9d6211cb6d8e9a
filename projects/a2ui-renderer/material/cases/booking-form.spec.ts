import {renderSurface} from 'a2ui-renderer/testing';

const surfaceId = 'booking';
const text = (literalString: string) => ({literalString});
const [name, date] = [{path: '/form/name'}, {path: '/form/date'}];
const context = [
  {key: 'name', value: name},
  {key: 'date', value: date},
];
const components = Object.entries({
  root: {Column: {children: {explicitList: ['title', 'name_field', 'date_field', 'submit_btn']}}},
  title: {Text: {text: text('Book a Table'), usageHint: 'h2'}},
  name_field: {TextField: {label: text('Your Name'), text: name}},
  date_field: {DateTimeInput: {value: date, enableDate: true}},
  submit_btn: {Button: {child: 'submit_text', action: {name: 'submit_booking', context}}},
  submit_text: {Text: {text: text('Confirm Booking')}},
}).map(([id, component]) => ({id, component}));
const form = {key: 'form', valueMap: ['name', 'date'].map(key => ({key, valueString: ''}))};

describe('a v0.8 booking form', () => {
  for (const typedDate of ['2025-01-15', '1/15/2025']) {
    it(`sends the exact userAction for the date ${typedDate}`, async () => {
      const {agent, errors, getSurface} = await renderSurface([
        {surfaceUpdate: {surfaceId, components}},
        {dataModelUpdate: {surfaceId, contents: [form]}},
        {beginRendering: {surfaceId, root: 'root'}},
      ]);

      const page = await getSurface();
      await (await page.getField('Your Name')).setValue('John Doe');
      await (await page.getField('Date')).setValue(typedDate);
      await (await page.getButton('Confirm Booking')).click();

      expect<unknown>(agent.sent).toEqual([
        {
          userAction: {
            name: 'submit_booking',
            surfaceId,
            sourceComponentId: 'submit_btn',
            timestamp: jasmine.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/),
            context: {name: 'John Doe', date: '2025-01-15'},
          },
        },
      ]);
      expect(errors).toEqual([]);
    });
  }
});
