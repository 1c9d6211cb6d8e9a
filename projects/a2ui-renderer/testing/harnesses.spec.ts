// Karma runs this, and so does Vitest in jsdom: use only the matchers that both have.
import {businessCatalog} from 'a2ui-renderer/business';
import {
  A2uiMetricHarness,
  A2uiScriptedAgent,
  A2uiStepperHarness,
  renderSurface,
} from 'a2ui-renderer/testing';
import {components, data, surface} from '../tests/test-support/messages';

const text = (id: string) => ({id, component: 'Text', text: id});
const options = ['Tea', 'Juice'].map(label => ({label, value: label.toLowerCase()}));
const send = {event: {name: 'send', context: {form: {path: '/form'}}}};
const sendButton = [{id: 'send', component: 'Button', child: 'Send', action: send}, text('Send')];

function form(...inputs: object[]) {
  const children = inputs.map((_, index) => `input${index}`);
  return surface([
    {id: 'root', component: 'Column', children: [...children, 'send']},
    ...inputs.map((input, index) => ({id: children[index], ...input})),
    ...sendButton,
  ]);
}

describe('the surface harness', () => {
  it('fills in a form by its labels', async () => {
    const {agent, errors, getSurface} = await renderSurface(
      form(
        {component: 'TextField', label: 'Team', value: {path: '/form/team'}},
        {component: 'DateTimeInput', label: 'Day', enableDate: true, value: {path: '/form/day'}},
        {component: 'CheckBox', label: 'Gift', value: {path: '/form/gift'}},
        {component: 'Slider', label: 'Cups', max: 9, value: {path: '/form/cups'}},
      ),
    );
    const page = await getSurface();
    await (await page.getField('Team')).setValue('North');
    await (await page.getField('Day')).setValue('3/14/2027');
    await (await page.getCheckBox('Gift')).check();
    await (await page.getSlider(/^Cu/)).setValue(4);
    await (await page.getButton('Send')).click();

    expect(agent.actions()[0].context).toEqual({
      form: {team: 'North', day: '2027-03-14', gift: true, cups: 4},
    });
    expect(errors).toEqual([]);
  });

  for (const displayStyle of ['checkbox', 'chips']) {
    for (const variant of ['mutuallyExclusive', 'multipleSelection']) {
      it(`picks from ${variant} choices shown as ${displayStyle}`, async () => {
        const picker = {component: 'ChoicePicker', label: 'Drink', options, displayStyle, variant};
        const {getSurface, ui} = await renderSurface(form({...picker, value: {path: '/form'}}));
        const choices = await (await getSurface()).getChoices('Drink');
        await choices.click('Tea');
        await choices.click('Juice');

        const chosen = variant === 'mutuallyExclusive' ? ['Juice'] : ['Tea', 'Juice'];
        expect(await choices.getOptions()).toEqual(['Tea', 'Juice']);
        expect(await choices.getChosen()).toEqual(chosen);
        expect<unknown>(ui.surfaces()[0].data()['form']).toEqual(
          chosen.map(label => label.toLowerCase()),
        );
      });
    }
  }

  it('reads failed checks, and knows a blocked button', async () => {
    const condition = {call: 'required', args: {value: {path: '/form'}}};
    const checks = [{condition, message: 'Not yet'}];
    const {getSurface} = await renderSurface(
      form({component: 'Button', child: 'Send', action: send, checks}),
    );
    const page = await getSurface();
    const button = await page.getButton('Send');
    await button.click();
    expect(await button.isDisabled()).toBe(true);
    expect(await page.getCheckMessages()).toEqual(['Not yet']);
  });

  it('sees only the open tab', async () => {
    const tabs = [
      {title: 'One', child: 'send'},
      {title: 'Two', child: 'Later'},
    ];
    const {getSurface} = await renderSurface(
      surface([{id: 'root', component: 'Tabs', tabs}, ...sendButton, text('Later')]),
    );
    const page = await getSurface();
    await (await page.getTab('Two')).select();
    expect(await page.getTexts()).toEqual(['Later']);
    expect(await page.getButton('Send').catch(String)).toContain('Found: none.');
  });

  it('opens, reads and closes a dialog', async () => {
    const modal = {id: 'root', component: 'Modal', trigger: 'icon', content: 'send'};
    const {getSurface} = await renderSurface(
      surface([modal, {id: 'icon', component: 'Icon', name: 'info'}, ...sendButton]),
    );
    const page = await getSurface();
    await (await page.getButton('info')).click();
    const dialog = (await page.getDialog())!;
    expect(await dialog.getName()).toBe('Dialog');
    expect(await dialog.getTexts()).toEqual(['Send']);
    await dialog.close();
    expect(await page.getDialog()).toBeNull();
  });

  it('tells a part that is on its way from one that failed', async () => {
    const {agent, getSurface, send} = await renderSurface([]);
    agent.event({type: 'turnStart'});
    await send(surface([{id: 'root', component: 'Column', children: ['late', 'bad']}]));
    await send(components({id: 'bad', component: 'Carousel'}));
    expect(await (await getSurface()).getPlaceholders()).toEqual(['pending', 'failed']);
  });

  it("shows a scripted agent's answer", async () => {
    const agent = new A2uiScriptedAgent({onAction: ({name}) => data('/status', `Got ${name}`)});
    const status = {component: 'Text', text: {path: '/status'}};
    const page = await (await renderSurface(form(status), {agent})).getSurface();
    await (await page.getButton('Send')).click();
    expect(await page.getTexts()).toEqual(['Got send', 'Send']);
  });

  it('steps through a form of the business catalog', async () => {
    const at = (key: string) => ({path: `/form/${key}`});
    const steps = ['terms', 'lines'].map(child => ({title: child, child}));
    const columns = [
      {key: 'name', label: 'Name'},
      {key: 'count', label: 'Count', editable: true, total: true},
    ];
    const list = [
      {id: 'root', component: 'Stepper', steps, finish: 'send'},
      {id: 'terms', component: 'Grid', children: ['fee', 'due', 'drink', 'snack', 'days', 'file']},
      {id: 'fee', component: 'NumberField', label: 'Fee', currency: 'USD', value: at('fee')},
      {id: 'due', component: 'Metric', label: 'Due', currency: 'USD', value: at('fee')},
      {id: 'drink', component: 'Select', label: 'Drink', options, value: at('drink')},
      {
        id: 'snack',
        component: 'Autocomplete',
        label: 'Snack',
        options: ['Nuts'],
        value: at('snack'),
      },
      {
        id: 'days',
        component: 'DateRange',
        label: 'Days',
        start: at('start'),
        end: at('end'),
        presets: ['today'],
      },
      {id: 'file', component: 'FileUpload', label: 'Quote', accept: '.pdf', value: at('files')},
      {id: 'lines', component: 'Table', title: 'Lines', rows: at('lines'), columns},
      ...sendButton,
    ];
    const {agent, errors, getSurface, loader} = await renderSurface(
      surface(list, {form: {lines: [{name: 'Cups', count: 1}]}}, businessCatalog.id),
      {catalog: businessCatalog},
    );
    const page = await getSurface();
    await (await page.getNumberField('Fee')).setText('1,200.5');
    expect(await (await loader.getHarness(A2uiMetricHarness)).getValue()).toBe('$1,200.50');
    await (await page.getOptions('Drink')).choose('Tea');
    await (await page.getOptions('Snack')).choose('Nuts');
    const days = await page.getDateRange('Days');
    expect(await days.getPresets()).toEqual(['Today']);
    await days.clickPreset('Today');
    expect(await days.getText()).toMatch(/\d{4}/);
    await days.setText('3/1/2031 - 3/5/2031');
    const quote = await page.getFileUpload('Quote');
    await quote.add(new File(['x'], 'quote.txt'));
    expect((await quote.getFailures()).length).toBe(1);
    await (await loader.getHarness(A2uiStepperHarness)).next();
    const lines = await page.getTable('Lines');
    expect(await lines.getColumns()).toEqual(['Name', 'Count']);
    await (await lines.getRow('Cups')).setCell('Count', '4');
    await (await page.getButton('Send')).click();

    expect(agent.actions()[0].context['form'] as unknown).toEqual({
      fee: 1200.5,
      drink: 'tea',
      snack: 'Nuts',
      start: '2031-03-01',
      end: '2031-03-05',
      files: [],
      lines: [{name: 'Cups', count: 4}],
    });
    expect(errors).toEqual([]);
  });

  it('lists the names that it found when none fits', async () => {
    const page = await (await renderSurface(form())).getSurface();
    expect(await page.getButton('Save').catch(String)).toBe(
      'Error: No button is named "Save". Found: "Send".',
    );
  });
});
