import {screen} from '@testing-library/dom';
import {businessCatalog} from 'a2ui-renderer/business';
import {encodeDataUpdate, encodeSurface} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../../tests/test-support/axe';
import {components, data} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {settle, visibleText} from '../../tests/test-support/user';
import {held, renderField, required, until} from '../test-support/render-field';

const value = {path: '/form/value'};
const policies = Array.from({length: 5000}, (_, i) => ({
  id: `${i}`.padStart(5, '0'),
  name: `Policy ${i}`,
  holder: i === 4321 ? 'Zoë Müller' : 'Acme',
}));
const fields = {valueField: 'id', labelField: 'name', descriptionField: 'holder'};

async function renderOptions(...args: Parameters<typeof renderField>) {
  const page = await renderField(...args);
  return {...page, input: async () => (await page.getSurface()).getOptions('Field')};
}

/** Material reads `keyCode`, which Testing Library does not set. */
async function pressCodes(...keyCodes: number[]) {
  for (const keyCode of keyCodes) {
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', {keyCode, bubbles: true}));
    await settle();
  }
}
const [enter, down] = [13, 40];

for (const component of ['Select', 'Autocomplete']) {
  describe(component, () => {
    it('takes options from data, and writes a value in its own type', async () => {
      const options = ['Car', {value: 2, label: 'Home'}, {value: '007', label: 'Boat'}];
      const {input, sent, reload} = await renderOptions(
        {component, value, options: {path: '/options'}},
        {value: null},
        {data: {options}},
      );
      expect(await (await input()).getOptions()).toEqual(['Car', 'Home', 'Boat']);
      await (await input()).choose('Home');
      expect(await sent()).toEqual({value: 2});
      await (await input()).choose('Boat');
      await reload();
      expect(await (await input()).getText()).toBe('Boat');
      expect(await sent()).toEqual({value: '007'});
    });

    it('loses only a bad option, and says so', async () => {
      const {input, errors} = await renderOptions({
        component,
        value,
        options: ['a', {value: {}}, 'a', 'b'],
      });
      expect(await (await input()).getOptions()).toEqual(['a', 'b']);
      expect(errors.map(({message}) => message)).toEqual([jasmine.stringContaining('item 1')]);
    });

    it('takes checks and disabled, and passes axe', async () => {
      const props = {component, value, options: ['a'], checks: [required()]};
      const {input, sent, messages, send, element} = await renderOptions(props);
      expect(await sent()).toBe(held);
      expect(await messages()).toEqual(['Fill this in']);
      expect(document.activeElement).toBe(
        screen.getByRole('combobox', {name: /Field/, description: 'Fill this in'}),
      );
      expect(await violationsIn(element, wcag)).toEqual([]);
      await send(components({id: 'input', label: 'Field', ...props, disabled: true}));
      expect(await (await input()).isDisabled()).toBeTrue();
    });

    it('finds one of 5,000 by any of its words, and picks it by keyboard', async () => {
      const {input, sent} = await renderOptions(
        {component, value, options: {path: '/policies'}, ...fields},
        {},
        {data: {policies}},
      );
      expect((await (await input()).getOptions()).length).toBe(50);
      await (await input()).type('muller zoe');
      expect(await (await input()).getOptions()).toEqual(['Policy 4321']);
      await settle();
      await pressCodes(enter);
      expect(await (await input()).getText()).toBe('Policy 4321');
      expect(await sent()).toEqual({value: '04321'});
    });
  });
}

describe('Select', () => {
  const select = {component: 'Select', value, options: {path: '/cities'}};

  it('holds a value that is no longer an option, and can be cleared', async () => {
    const {input, sent, send, messages} = await renderOptions(
      select,
      {value: 'Graz'},
      {data: {cities: ['Graz']}},
    );
    await send(data('/cities', ['Lyon']));
    expect(await (await input()).getText()).toBe('Graz');
    expect(await messages()).toEqual(['Choose one of the options']);
    expect(await sent()).toBe(held);
    await (await input()).choose('None');
    expect(await sent()).toEqual({value: ''});
  });

  it('steps through its options by keyboard', async () => {
    const {sent} = await renderOptions(
      select,
      {value: 'Graz'},
      {data: {cities: ['Bern', 'Graz', 'Lyon']}},
    );
    screen.getByRole('combobox').focus();
    await settle();
    await pressCodes(down);
    expect(await sent()).toEqual({value: 'Lyon'});
  });
});

describe('Autocomplete', () => {
  const local = {
    component: 'Autocomplete',
    value,
    options: [
      {value: '01', label: 'Rome'},
      {value: '02', label: 'Romeo'},
    ],
  };

  it('holds text that names no option, also after a snapshot', async () => {
    const {input, sent, messages, reload} = await renderOptions(local, {value: '01'});
    await (await input()).type('Rom');
    expect(await messages()).toEqual([]);
    await reload();
    expect(await (await input()).getText()).toBe('Rom');
    expect(await sent()).toBe(held);
    expect(await messages()).toEqual(['Choose one of the options']);
  });

  it("picks the option whose whole label was typed, and keeps a code's zeros", async () => {
    const {input, sent} = await renderOptions(local, {value: null});
    await (await input()).setText('rome');
    expect(await (await input()).getText()).toBe('Rome');
    expect(await sent()).toEqual({value: '01'});
  });

  const remote = {
    id: 'root',
    component: 'Autocomplete',
    label: 'Field',
    value,
    results: {path: '/found'},
    search: {event: {name: 'find'}},
  };

  for (const version of ['v0.8', 'v0.9', 'v1.0'] as const) {
    it(`searches through the agent in ${version}, and drops a stale reply`, async () => {
      const catalog = businessCatalog;
      const {agent, send, getSurface, ui, errors} = await renderSurface(
        encodeSurface({surfaceId: 's', catalog, components: [remote]}, version),
        {catalog},
      );
      const input = async () => (await getSurface()).getOptions('Field');
      const queries = () => agent.actions().map(({context}) => context['query']);
      const reply = (query: string, ...labels: string[]) =>
        send(
          encodeDataUpdate(
            {
              surfaceId: 's',
              path: '/found',
              value: {query, options: labels.map(label => ({value: `#${label}`, label}))},
            },
            version,
          ),
        );
      const search = async (query: string) => {
        await (await input()).type(query);
        await until(() => queries().at(-1) === query);
      };

      await search('an');
      await search('ann');
      expect(queries()).toEqual(['an', 'ann']);
      await reply('an', 'Andy', 'Anna', 'Anton');
      expect(await (await input()).getOptions()).toEqual([]);
      expect(visibleText()).toContain('Searching…');
      await reply('ann', 'Anna');
      await reply('an', 'Andy', 'Anna', 'Anton');
      expect(await (await input()).getOptions()).toEqual(['Anna']);

      await (await input()).choose('Anna');
      await reply('x');
      ui.restore(ui.snapshot());
      expect(await (await input()).getText()).toBe('Anna');
      expect<unknown>(ui.surfaces()[0].data()['form']).toEqual({value: '#Anna'});
      expect(errors).toEqual([]);
    });
  }

  it('asks for the newest text once a slow search is done, whatever its checks say', async () => {
    const agent = new A2uiScriptedAgent();
    const finish: (() => void)[] = [];
    agent.send = message => (
      agent.sent.push(message),
      new Promise<void>(done => finish.push(done))
    );
    const {id, ...props} = remote;
    const {input} = await renderOptions({...props, checks: [required()]}, {}, {agent});
    const asked = (count: number) => until(() => agent.actions().length === count);
    await (await input()).type('a');
    await asked(1);
    await (await input()).type('abc');
    finish[0]();
    await asked(2);
    expect(agent.actions().map(({context}) => context['query'])).toEqual(['a', 'abc']);
    finish[1]();
  });

  it('asks again when a stale reply overwrote its answer unseen', async () => {
    const {id, ...props} = remote;
    const {input, agent, send} = await renderOptions(props);
    await (await input()).type('ann');
    await until(() => agent.actions().length === 1);
    await send([
      data('/found', {query: 'ann', options: ['Anna']}),
      data('/found', {query: 'a', options: []}),
    ]);
    await until(() => agent.actions().length === 2);
    expect(agent.actions()[1].context).toEqual({query: 'ann'});
  });
});
