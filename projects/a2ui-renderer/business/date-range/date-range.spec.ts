import {MatCalendarHarness} from '@angular/material/datepicker/testing';
import {screen} from '@testing-library/dom';
import {violationsIn, wcag} from '../../tests/test-support/axe';
import {components, data} from '../../tests/test-support/messages';
import {click, field, fill, press} from '../../tests/test-support/user';
import {held, renderField, required} from '../test-support/render-field';

const input = {component: 'DateRange', start: {path: '/form/start'}, end: {path: '/form/end'}};
const march = {start: '2031-03-01', end: '2031-03-05'};

describe('DateRange', () => {
  for (const [locale, typed] of [
    ['en-US', '3/1/2031 - 3/5/2031'],
    ['en-US', '3/1/31-3/5/31'],
    ['en-US', 'Mar 1, 2031 to March 5, 2031'],
    ['en-US', '2031-03-01/2031-03-05'],
    ['de', '1.3.2031 bis 5.3.2031'],
    ['ja', '2031年3月1日～2031年3月5日'],
  ]) {
    it(`reads "${typed}" in ${locale}`, async () => {
      const {sent} = await renderField(input, {}, {locale});
      await fill('Field', typed);
      expect(field('Field').value).toBe(typed);
      expect(await sent()).toEqual(march);
    });
  }

  for (const [typed, message] of [
    ['3/1/2031', 'Enter dates like 11/22/2033 – 11/28/2033'],
    ['2/30/2031 – 3/5/2031', 'Enter dates like 11/22/2033 – 11/28/2033'],
    ['3/5/2031 – 3/1/2031', 'The last day is before the first'],
    ['3/5/2030 – 3/6/2031', 'Choose 1/1/2031 or later'],
    ['3/5/2031 – 3/6/2032', 'Choose 12/31/2031 or earlier'],
  ]) {
    it(`holds an action for "${typed}", also after a snapshot`, async () => {
      const {sent, messages, reload} = await renderField(
        {...input, min: '2031-01-01', max: '2031-12-31'},
        march,
      );
      await fill('Field', typed);
      expect(await messages()).toEqual([]);
      await reload();
      expect(await sent()).toBe(held);
      expect(await messages()).toEqual([message]);
      expect(field('Field').value).toBe(typed);
    });
  }

  it('follows the agent at either end, and can be emptied', async () => {
    const {sent, send, getSurface} = await renderField(input);
    const range = await (await getSurface()).getDateRange('Field');
    await range.setText('3/1/31-3/5/31');
    await send(data('/form/end', '2031-04-01T00:00:00Z'));
    expect(await range.getText()).toBe('3/1/2031 – 4/1/2031');
    await range.setText('');
    expect(await sent()).toEqual({start: '', end: ''});
  });

  it('picks in a calendar, and keeps its range until the second day', async () => {
    const {sent, loader} = await renderField(input, march);
    const box = field('Field');
    box.focus();
    await press('{Alt>}{ArrowDown}{/Alt}');
    const calendar = await loader.getHarness(MatCalendarHarness);
    await calendar.selectCell({text: '10'});
    expect(box.value).toBe('3/1/2031 – 3/5/2031');
    await calendar.selectCell({text: '12'});
    expect(await sent()).toEqual({start: '2031-03-10', end: '2031-03-12'});
  });

  it('works its presets out from today, within its bounds', async () => {
    const now = new Date(2032, 2, 3, 23, 30);
    const RealDate = Date;
    const ranges = {
      Yesterday: ['2032-03-02', '2032-03-02'],
      'Last 7 days': ['2032-02-26', '2032-03-03'],
      'Last month': ['2032-02-01', '2032-02-29'],
      'Last quarter': ['2031-10-01', '2031-12-31'],
      'This year': ['2032-01-01', '2032-03-03'],
      Storm: ['2031-11-02', '2031-11-04'],
    };
    const storm = {label: 'Storm', start: '2031-11-02', end: '2031-11-04'};
    const presets = [
      'yesterday',
      'last7Days',
      'lastMonth',
      'lastQuarter',
      'thisYear',
      storm,
      {label: 'Later', start: '2040-01-01', end: '2040-01-02'},
    ];
    globalThis.Date = new Proxy(RealDate, {
      construct: (_, args) => Reflect.construct(RealDate, args.length ? args : [now]),
    });
    try {
      const {sent} = await renderField({...input, presets, max: '2032-03-03'});
      for (const [name, [start, end]] of Object.entries(ranges)) {
        await click('button', name);
        expect(await sent()).toEqual({start, end});
        expect(screen.getByRole('button', {pressed: true}).textContent!.trim()).toBe(name);
      }
      expect(screen.getByText<HTMLButtonElement>('Later').disabled).toBeTrue();
    } finally {
      globalThis.Date = RealDate;
    }
  });

  it('takes checks and disabled, and passes axe', async () => {
    const props = {...input, presets: ['today'], checks: [required('/form/start')]};
    const {sent, messages, send, element} = await renderField(props);
    expect(await sent()).toBe(held);
    expect(await messages()).toEqual(['Fill this in']);
    expect(await violationsIn(element, wcag)).toEqual([]);
    await send(components({id: 'input', label: 'Field', ...props, disabled: true}));
    expect(element.querySelectorAll('a2ui-date-range :is(input, button):enabled').length).toBe(0);
  });
});
