import {TestKey} from '@angular/cdk/testing';
import {TestbedHarnessEnvironment} from '@angular/cdk/testing/testbed';
import {Injectable, LOCALE_ID} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {
  DateAdapter,
  MAT_DATE_FORMATS,
  MAT_NATIVE_DATE_FORMATS,
  NativeDateAdapter,
  provideNativeDateAdapter,
} from '@angular/material/core';
import {MatCalendarHarness} from '@angular/material/datepicker/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {screen} from '@testing-library/dom';
import {withLabels} from 'a2ui-renderer';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {basicCatalog} from 'a2ui-renderer/protocol';
import fc from 'fast-check';
import {data, surface} from '../../tests/test-support/messages';
import {held, renderInput, requiredCheck} from '../../tests/test-support/render-input';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, fill, press, settle, visibleText} from '../../tests/test-support/user';

const both = {component: 'DateTimeInput', label: 'When'};
const day = {...both, enableDate: true};
const hour = {...both, enableTime: true};
const inLocale = (useValue: string) => ({providers: [{provide: LOCALE_ID, useValue}]});
const texts = () =>
  screen
    .getAllByLabelText<HTMLInputElement>(/When|Time/)
    .map(input => input.value.replace(/\s/g, ' '));

// The tests run in Los Angeles time.
describe('DateTimeInput', () => {
  for (const [input, value, shown] of [
    [day, '2031-01-01', ['1/1/2031']],
    [day, '2031-01-01T00:00:00Z', ['1/1/2031']],
    [day, '2031-01-01T03:00:00Z', ['12/31/2030']],
    [hour, '19:05:30', ['7:05 PM']],
    [hour, '2031-01-01T02:30', ['2:30 AM']],
    [both, '2031-01-01', ['1/1/2031', '']],
    [both, '2031-01-01T19:05:30.250', ['1/1/2031', '7:05 PM']],
    [both, '2031-07-01T12:00+09:00', ['6/30/2031', '8:00 PM']],
  ] as const) {
    it(`shows ${value} as ${shown.join(' ')}, and never rewrites it`, async () => {
      const {sentValue} = await renderInput(input, value);
      expect(texts()).toEqual([...shown]);

      field('When').focus();
      await press('{Tab}');
      expect(await sentValue()).toBe(value);
    });
  }

  it('shows a midnight in UTC on the same day as formatDate, and names its zone until an edit', async () => {
    const value = {path: '/when'};
    const {element, ui} = await renderSurface(
      surface(
        [
          {id: 'root', component: 'Column', children: ['input', 'text']},
          {id: 'input', ...both, value},
          {
            id: 'text',
            component: 'Text',
            text: {call: 'formatDate', args: {value, format: 'MMMM d'}},
          },
        ],
        {when: '2031-03-20T00:00:00Z'},
      ),
    );
    expect(texts()).toEqual(['3/20/2031', '12:00 AM']);
    expect(element.innerText).toMatch(/UTC\s+March 20/);

    await fill('Time', '7 pm');
    expect(element.innerText).not.toContain('UTC');
    expect<unknown>(ui.surfaces()[0].data()).toEqual({when: '2031-03-20T19:00:00-07:00'});
  });

  describe('as a date field and a time field on one path', () => {
    async function renderPair(when: string) {
      const value = {path: '/when'};
      const action = {event: {name: 'send', context: {value}}};
      const {ui, agent} = await renderSurface(
        surface(
          [
            {id: 'root', component: 'Column', children: ['day', 'hour', 'send']},
            {id: 'day', ...day, value},
            {id: 'hour', ...hour, label: 'Time', value},
            {id: 'send', component: 'Button', child: 'label', action},
            {id: 'label', component: 'Text', text: 'Send'},
          ],
          {when},
        ),
      );
      return {agent, stored: (): unknown => ui.surfaces()[0].data()['when']};
    }

    for (const [given, withDate, withTime] of [
      ['', '2031-07-04', '2031-07-04T20:15'],
      ['2031-01-01T19:30', '2031-07-04T19:30', '2031-07-04T20:15'],
      ['2031-01-01T03:30:00Z', '2031-07-04T19:30:00-07:00', '2031-07-04T20:15:00-07:00'],
      ['2031-01-01T00:00:00Z', '2031-07-04T00:00:00-07:00', '2031-07-04T20:15:00-07:00'],
    ]) {
      it(`keeps the other part of "${given}" through each keystroke`, async () => {
        const {stored} = await renderPair(given);
        await fill('When', '');
        await press('7/4/2031');
        expect(stored()).toBe(withDate);
        await fill('Time', '');
        await press('8:15 pm');
        expect(stored()).toBe(withTime);
      });
    }

    it('holds the action while the time has no date that can be read', async () => {
      const {agent, stored} = await renderPair('');
      await fill('Time', '19:30');
      await click('button', 'Send');
      await fill('When', '2/30');
      await click('button', 'Send');
      expect([texts(), agent.actions()]).toEqual([['2/30', '7:30 PM'], []]);

      await fill('When', '2/3/2031');
      await click('button', 'Send');
      expect([stored(), agent.actions().length]).toEqual(['2031-02-03T19:30', 1]);
    });
  });

  it('writes no time that no field shows', async () => {
    const {sentValue} = await renderInput(day, '2031-01-01T19:30');
    await fill('When', '2/3/2031');
    expect(await sentValue()).toBe('2031-02-03');
  });

  for (const [locale, input, entries] of [
    [
      'en-US',
      day,
      {
        '2/3/2031': '2031-02-03',
        '2031-02-03': '2031-02-03',
        '2031/2/3': '2031-02-03',
        '2-3-31': '2031-02-03',
        'Feb 3, 2031': '2031-02-03',
        '3 February 2031': '2031-02-03',
        '2/30/2031': '',
        '13/1/2031': '',
        '1': '',
        '2/3/203': '',
      },
    ],
    ['en-GB', day, {'2/3/2031': '2031-03-02', '2031-02-03': '2031-02-03'}],
    ['de', day, {'2.3.2031': '2031-03-02', '2. März 2031': '2031-03-02'}],
    ['ja', day, {'2031年2月3日': '2031-02-03', '２０３１／２／３': '2031-02-03', '2月3日': ''}],
    [
      'en-US',
      hour,
      {
        '19:30': '19:30',
        '7:30 pm': '19:30',
        '7p': '19:00',
        '12 AM': '00:00',
        '930': '09:30',
        '24:00': '',
        '7:60': '',
        '7 cats': '',
      },
    ],
    ['ko', hour, {'오후 7:30': '19:30'}],
    ['fr-CA', hour, {'19 h 30': '19:30'}],
  ] as const) {
    it(`reads a typed ${input === day ? 'date' : 'time'} in ${locale}`, async () => {
      const {sentValue} = await renderInput(input, '', inLocale(locale));
      for (const [text, value] of Object.entries(entries)) {
        await fill('When', text);
        expect(await sentValue())
          .withContext(text)
          .toBe(value || held);
      }
    });
  }

  for (const locale of [
    'en-US',
    'en-GB',
    'de',
    'fi',
    'hu',
    'ja',
    'ko',
    'zh-TW',
    'th',
    'ar-EG',
    'fa',
  ]) {
    it(`reads back whatever it shows in ${locale}`, async () => {
      const {send, sentValue} = await renderInput(both, '', inLocale(locale));
      const instants = fc.date({
        min: new Date('1900-01-01'),
        max: new Date('2199-01-01'),
        noInvalidDate: true,
      });
      const property = fc.asyncProperty(instants, async instant => {
        const value = instant.toISOString().slice(0, 16);
        await send([data('/value', value)]);
        for (const label of ['When', 'Time']) await fill(label, field(label).value);
        return (await sentValue()) === value;
      });
      await expectAsync(fc.assert(property, {seed: 1, numRuns: 4})).toBeResolved();
    });
  }

  for (const value of ['next Tuesday', '2031-02-30']) {
    it(`shows ${value} as the agent wrote it, and holds the action`, async () => {
      const {sentValue, ui} = await renderInput(day, value);
      expect(await sentValue()).toBe(held);
      await press('{Tab}');
      expect<unknown>([...texts(), ui.surfaces()[0].data()['value']]).toEqual([value, value]);
    });
  }

  it("sends an agent's date in another notation once the user has seen it", async () => {
    const {sentValue} = await renderInput(day, 'Feb 3, 2031');
    expect(await sentValue()).toBe(held);
    await press('{Tab}');
    expect(await sentValue()).toBe('2031-02-03');
  });

  it('leaves text alone while it is typed, and tidies it afterwards', async () => {
    const {loader} = await renderInput(day, '');
    field('When').focus();
    await press('02/03/2031');
    expect(await (await loader.getHarness(MatInputHarness)).getValue()).toBe('02/03/2031');
    await press('{Tab}');
    expect(texts()).toEqual(['2/3/2031']);
  });

  it('keeps unreadable text, holds the action, and says so on leaving', async () => {
    const {sentValue} = await renderInput(day, '2031-01-01');
    await fill('When', 'soon');
    expect(visibleText()).not.toContain('Enter a date');
    await press('{Tab}');
    expect(visibleText()).toContain('Enter a date like 11/22/2033');
    expect(texts()).toEqual(['soon']);
    expect(await sentValue()).toBe(held);
  });

  it('joins a date and a time, entered in either order', async () => {
    const {sentValue} = await renderInput(both, '');
    await fill('Time', '19:30');
    expect(await sentValue()).toBe(held);
    await fill('When', '2/3/2031');
    expect(await sentValue()).toBe('2031-02-03T19:30');
    await fill('Time', '');
    expect(await sentValue()).toBe('2031-02-03');
    await fill('When', '2031-04-05T06:07');
    expect(await sentValue()).toBe('2031-04-05T06:07');
  });

  it('writes an offset where the value had one', async () => {
    const {sentValue} = await renderInput(both, '2031-01-01T20:00:00Z');
    await fill('When', '7/4/2031');
    expect(await sentValue()).toBe('2031-07-04T12:00:00-07:00');
  });

  it('takes a new value from the agent over typed text', async () => {
    const {send} = await renderInput(day, '');
    await fill('When', '2/3');
    await send([data('/value', '2031-05-06')]);
    expect(texts()).toEqual(['5/6/2031']);
  });

  it('says when a value is out of bounds', async () => {
    await renderInput({...both, min: '2031-02-03T09:00', max: '2031-02-10'}, '2031-02-11T08:00');
    expect(visibleText()).toContain('Choose 2/10/2031 or earlier');
    await fill('When', '2/4/2031');
    await press('{Tab}');
    expect(visibleText()).not.toContain('Choose');
    await fill('When', '2/3/2031');
    await press('{Tab}');
    expect(visibleText()).toMatch(/Choose 9:00\sAM or later/);
  });

  it('shows a failing check on leaving', async () => {
    await renderInput({...day, checks: [requiredCheck]}, '');
    field('When').focus();
    await press('{Tab}');
    expect(visibleText()).not.toContain('Fill this in');
    await press('{Tab}');
    expect(visibleText()).toContain('Fill this in');
  });

  it('picks from a calendar within bounds, and keeps the same field', async () => {
    const {fixture, sentValue} = await renderInput({...day, min: '2031-02-02'}, '2031-02-03');
    const input = field('When');
    input.focus();
    await press('{Alt>}{ArrowDown}{/Alt}');

    const calendar =
      await TestbedHarnessEnvironment.documentRootLoader(fixture).getHarness(MatCalendarHarness);
    expect(await (await calendar.getCells({selected: true}))[0].getText()).toBe('3');
    expect(await calendar.getCells({disabled: true})).toHaveSize(1);
    await calendar.selectCell({text: '14'});

    expect(await sentValue()).toBe('2031-02-14');
    expect(input.value).toBe('2/14/2031');
    expect(document.activeElement).toBe(input);
  });

  it("opens its calendar in the surface's colours", async () => {
    const [, ...content] = surface([{id: 'root', ...day, value: ''}]);
    const createSurface = {
      surfaceId: 's',
      catalogId: basicCatalog.id,
      theme: {primaryColor: '#b3400e'},
    };
    await renderSurface([{version: 'v0.9', createSurface}, ...content]);
    await click('button', 'Open calendar');

    const primaryOf = (element: Element) =>
      getComputedStyle(element).getPropertyValue('--mat-sys-primary');
    const panel = document.querySelector('mat-datepicker-content')!;
    expect(primaryOf(panel)).toBe(primaryOf(screen.getByText('When')));
    expect(primaryOf(panel)).not.toBe(primaryOf(document.body));
  });

  it("takes the calendar's strings from the labels, else from Material", async () => {
    const features = [withLabels(A2UI_MATERIAL_LABELS, {calendar: {nextMonthLabel: '次の月'}})];
    await renderInput(day, '', {features});
    await click('button', 'Open calendar');
    expect(screen.getByRole('button', {name: '次の月'})).toBeTruthy();
    expect(screen.getByRole('button', {name: 'Previous month'})).toBeTruthy();
  });

  it('picks a time by mouse and by keyboard', async () => {
    const {loader, sentValue} = await renderInput({...hour, min: '18:00', max: '20:00'}, '');
    await click('button', 'Open clock');
    const options = screen.getAllByRole('option');
    expect(options).toHaveSize(5);
    options[1].click();
    expect(await sentValue()).toBe('18:30');

    const input = await (await loader.getHarness(MatInputHarness)).host();
    await press('{ArrowDown}');
    expect(await input.getAttribute('aria-expanded')).toBe('true');
    await input.sendKeys(TestKey.DOWN_ARROW, TestKey.ENTER);
    expect(await sentValue()).toBe('19:00');
    expect(await input.getAttribute('aria-expanded')).toBe('false');
  });

  it("follows the locale of the host's adapter", async () => {
    const {sentValue} = await renderInput(day, '2031-02-03', {
      providers: [provideNativeDateAdapter()],
    });
    TestBed.inject(DateAdapter).setLocale('en-GB');
    await settle();
    expect(texts()).toEqual(['03/02/2031']);
    await fill('When', '4/5/2031');
    expect(await sentValue()).toBe('2031-05-04');
  });

  it("formats and parses with the host's adapter, even one that knows no times", async () => {
    @Injectable()
    class HostAdapter extends NativeDateAdapter {
      override format = (date: Date) => `Day ${date.getDate()}`;
      override parse = (text: string) => (text === 'payday' ? new Date(2031, 1, 25) : null);
    }
    const {parse, display} = MAT_NATIVE_DATE_FORMATS;
    const providers = [
      {provide: DateAdapter, useClass: HostAdapter},
      {provide: MAT_DATE_FORMATS, useValue: {parse, display: {...display, timeInput: undefined}}},
    ];
    const {sentValue} = await renderInput(both, '2031-02-03T09:00', {providers});
    expect(texts()).toEqual(['Day 3', '9:00 AM']);
    await fill('When', 'payday');
    expect(await sentValue()).toBe('2031-02-25T09:00');
  });
});
