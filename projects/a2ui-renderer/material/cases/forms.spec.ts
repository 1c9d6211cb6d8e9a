import {Component, inject, input, model} from '@angular/core';
import {screen, waitFor} from '@testing-library/dom';
import {
  A2uiNode,
  A2uiOutlet,
  defineCatalog,
  defineComponent,
  prop,
  withDraftActions,
  type A2uiChild,
  type A2uiFailedCheck,
} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {basicCatalog, encodeSurface, encodeDataUpdate} from 'a2ui-renderer/protocol';
import {violationsIn} from '../../tests/test-support/axe';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, fill, press, settle, visibleText} from '../../tests/test-support/user';

const required = (path: string, message = 'Fill this in') => ({
  condition: {call: 'required', args: {value: {path}}},
  message,
});
const text = (id: string, path: string, more = {}) => ({
  id,
  component: 'TextField',
  label: id,
  value: {path},
  checks: [required(path, `Fill in ${id}`)],
  ...more,
});
const button = (name: string, context = {}, more = {}) => [
  {
    id: name,
    component: 'Button',
    child: `${name}-label`,
    action: {event: {name, context}},
    ...more,
  },
  {id: `${name}-label`, component: 'Text', text: name},
];
const column = (id: string, ...children: string[]) => ({id, component: 'Column', children});
const send = button('Send', {form: {path: '/form'}});
const form = (input: object, id = 'Name') => [column('root', id, 'Send'), {id, ...input}, ...send];
const isOnScreen = (element: Element) => {
  const {top, bottom} = element.getBoundingClientRect();
  return top >= 0 && bottom <= window.innerHeight;
};

describe('an action', () => {
  afterEach(() => window.scrollTo(0, 0));

  it('is held, marks each invalid field that it carries, and focuses the first', async () => {
    const {agent, errors, element} = await renderSurface(
      surface([
        column('root', 'Other', 'Name', 'Town', 'Send'),
        text('Town', '/form/town'),
        text('Name', '/form/name'),
        text('Other', '/other'),
        ...send,
      ]),
    );
    await click('button', 'Send');
    expect(visibleText().match(/Fill in \w+/g)).toEqual(['Fill in Name', 'Fill in Town']);
    expect(document.activeElement).toBe(field('Name'));
    expect(await violationsIn(element)).toEqual([]);

    await fill('Name', 'Ada');
    await click('button', 'Send');
    expect(document.activeElement).toBe(field('Town'));
    expect(agent.actions()).toEqual([]);

    await fill('Town', 'Ely');
    await click('button', 'Send');
    expect<unknown>(agent.actions()[0].context).toEqual({form: {name: 'Ada', town: 'Ely'}});
    expect(errors).toEqual([]);
  });

  const value = {path: '/form/value'};
  const day = {component: 'DateTimeInput', value, enableDate: true};
  const options = ['a', 'b', 'c'].map(label => ({label, value: label}));
  for (const version of ['v0.8', 'v0.9', 'v1.0'] as const) {
    for (const [input, bad, good, message, versions = version] of [
      [
        {component: 'TextField', value, validationRegexp: '^\\d+$'},
        'abc',
        '1',
        'format',
        'v0.8 v0.9',
      ],
      [{component: 'TextField', value, variant: 'number'}, 'many', '1', 'Enter a number'],
      [
        {component: 'TextField', value, variant: 'date'},
        'soon',
        '2031-01-01',
        'Enter a date',
        'v0.8',
      ],
      [day, '2031-02-30', '2031-02-28', 'Enter a date'],
      [{...day, min: '2031-02-03'}, '2031-02-02', '2031-02-03', 'or later', 'v0.9 v1.0'],
      [{...day, max: '2031-02-03'}, '2031-02-04', '2031-02-03', 'or earlier', 'v0.9 v1.0'],
      [{component: 'Slider', value, min: 2, max: 5}, 1, 2, 'Choose 2 or more'],
      [{component: 'Slider', value, max: 5}, 6, 5, 'Choose 5 or less'],
      [
        {component: 'CheckBox', value, checks: [{condition: value, message: 'Agree'}]},
        false,
        true,
        'Agree',
        'v0.9 v1.0',
      ],
      [
        {component: 'ChoicePicker', value, options, checks: [required(value.path)]},
        [],
        ['a'],
        'Fill',
        'v0.9 v1.0',
      ],
      [
        {
          component: 'ChoicePicker',
          value,
          options,
          variant: 'multipleSelection',
          maxAllowedSelections: 2,
        },
        ['a', 'b', 'c'],
        ['a'],
        'up to 2',
        'v0.8',
      ],
    ] as const) {
      if (!versions.includes(version)) continue;
      it(`is held in ${version} by a ${input.component} with ${JSON.stringify(bad)} in a closed tab`, async () => {
        const tabs = [
          {title: 'One', child: 'Send'},
          {title: 'Two', child: 'input'},
        ];
        const list = [
          {id: 'root', component: 'Tabs', tabs},
          {id: 'input', label: 'Input', ...input},
          ...send,
        ];
        const update = (given: unknown) =>
          encodeDataUpdate({surfaceId: 's', path: value.path, value: given as never}, version);
        const rendered = await renderSurface([
          ...encodeSurface(
            {surfaceId: 's', catalog: basicCatalog, components: list as never},
            version,
          ),
          ...update(bad),
        ]);

        await click('button', 'Send');
        expect(rendered.agent.actions()).toEqual([]);
        expect(document.activeElement!.closest('mat-tab-body')!.textContent).toContain(message);

        await rendered.send(update(good));
        await click('tab', 'One');
        (await screen.findByRole('button', {name: 'Send'})).click();
        await settle();
        expect(rendered.agent.actions()).toHaveSize(1);
        expect(rendered.errors).toEqual([]);
      });
    }
  }

  it('waits for the code of a check in a closed tab, and then goes', async () => {
    const tabs = [
      {title: 'One', child: 'Send'},
      {title: 'Two', child: 'Name'},
    ];
    const name = text('Name', '/form/name', {validationRegexp: '^A'});
    const {agent} = await renderSurface(
      surface([{id: 'root', component: 'Tabs', tabs}, name, ...send], {form: {name: 'Ada'}}),
    );
    await click('button', 'Send');
    expect(agent.actions()).toHaveSize(1);
  });

  for (const component of ['Column', 'List']) {
    it(`is held by a row far down a ${component}, and not by other rows than its own`, async () => {
      const rows = Array.from({length: 2000}, (_, index) => ({
        label: `Row ${index}`,
        name: index === 1500 || index === 1700 ? '' : 'Ada',
      }));
      const {agent} = await renderSurface(
        surface(
          [
            column('root', 'Send', 'First', 'rows'),
            {id: 'rows', component, children: {componentId: 'Name', path: '/form'}},
            text('Name', 'name', {label: {path: 'label'}}),
            ...send,
            ...button('First', {row: {path: '/form/0'}}),
          ],
          {form: rows},
        ),
      );
      await click('button', 'First');
      await click('button', 'Send');
      expect(agent.actions().map(action => action.name)).toEqual(['First']);
      expect(document.activeElement).toBe(field('Row 1500'));
      await screen.findByLabelText('Row 1497');
      await settle();
      expect(isOnScreen(field('Row 1500'))).toBeTrue();
      expect(isOnScreen(screen.getByText('Fill in Name'))).toBeTrue();
    });
  }

  for (const [input, typed] of [
    [{component: 'DateTimeInput', enableDate: true}, '2/3'],
    [{component: 'TextField', variant: 'number'}, '5-10'],
  ] as const) {
    it(`is held by "${typed}" in a row that has scrolled away, which keeps the text`, async () => {
      const rows = Array.from({length: 400}, (_, index) => ({label: `Row ${index}`, value: ''}));
      const {agent} = await renderSurface(
        surface(
          [
            column('root', 'rows', 'Send'),
            {id: 'rows', component: 'Column', children: {componentId: 'input', path: '/form'}},
            {id: 'input', ...input, label: {path: 'label'}, value: {path: 'value'}},
            ...send,
          ],
          {form: rows},
        ),
      );
      await fill('Row 3', typed);
      field('Row 399').focus();
      await waitFor(() => {
        if (screen.queryByLabelText('Row 3')) throw new Error('The row is still there.');
      });

      await click('button', 'Send');
      expect(agent.actions()).toEqual([]);
      expect(document.activeElement).toBe(field('Row 3'));
      expect(field('Row 3').value).toBe(typed);
      expect(visibleText()).toContain('Enter a');
    });
  }

  it('opens the dialog that holds the field', async () => {
    const modal = {id: 'modal', component: 'Modal', trigger: 'More', content: 'Name'};
    await renderSurface(
      surface([
        column('root', 'modal', 'Send'),
        modal,
        text('Name', '/form/name'),
        ...button('More'),
        ...send,
      ]),
    );
    await click('button', 'Send');
    expect(screen.getByRole('dialog').innerText).toContain('Fill in Name');
    expect(document.activeElement).toBe(field('Name'));
  });

  it('closes the dialog that covers the field', async () => {
    const modal = {id: 'modal', component: 'Modal', trigger: 'More', content: 'Send'};
    await renderSurface(
      surface([
        column('root', 'Name', 'modal'),
        modal,
        text('Name', '/form/name'),
        ...button('More'),
        ...send,
      ]),
    );
    await click('button', 'More');
    await click('button', 'Send');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(document.activeElement).toBe(field('Name'));
  });

  it('carries all the data from a primary Button, with `sendDataModel`', async () => {
    const [, ...content] = surface([
      column('root', 'Name', 'Back', 'Next'),
      text('Name', '/name'),
      ...button('Back'),
      ...button('Next', {}, {variant: 'primary'}),
    ]);
    const createSurface = {surfaceId: 's', catalogId: basicCatalog.id, sendDataModel: true};
    const {agent} = await renderSurface([{version: 'v0.9', createSurface}, ...content]);
    await click('button', 'Next');
    await click('button', 'Back');
    expect(agent.actions().map(action => action.name)).toEqual(['Back']);
  });

  it('carries what a function reads, in an event or a local call', async () => {
    const open = spyOn(window, 'open');
    const joined = {call: 'formatString', args: {value: 'https://a.example/${/name}'}};
    const {agent} = await renderSurface(
      surface([
        column('root', 'Name', 'Send', 'Open'),
        text('Name', '/name'),
        ...button('Send', {joined}),
        ...button('Open', {}, {action: {functionCall: {call: 'openUrl', args: {url: joined}}}}),
      ]),
    );
    for (const name of ['Send', 'Open']) {
      await click('button', name);
      expect(document.activeElement).toBe(field('Name'));
    }
    expect(agent.actions()).toEqual([]);
    expect(open).not.toHaveBeenCalled();
  });

  it('is not held by a field that an update has replaced', async () => {
    const rendered = await renderSurface(surface(form(text('Name', '/form/name'))));
    await rendered.send(components(column('root', 'Send')));
    await click('button', 'Send');
    expect(rendered.agent.actions()).toHaveSize(1);
  });

  it('goes as a draft where the agent or the app says so', async () => {
    const context = {form: {path: '/form'}};
    const {agent} = await renderSurface(
      surface([
        column('root', 'Name', 'publishDraft', 'Keep', 'Save', 'save_draft'),
        text('Name', '/form/name'),
        ...button('publishDraft', context),
        ...button('save_draft', context),
        ...button('Keep', {...context, allowInvalid: true}),
        ...button('Save', context),
      ]),
      {features: [withDraftActions(action => action.name === 'Save')]},
    );
    for (const name of ['publishDraft', 'Keep', 'Save', 'save_draft']) await click('button', name);
    expect(agent.actions().map(action => action.name)).toEqual(['Keep', 'Save', 'save_draft']);
  });

  it('is held by half-typed text from a snapshot, until the agent gives a value', async () => {
    const rendered = await renderSurface(surface(form({...day, label: 'Day'})));
    await fill('Day', '2/3');
    rendered.ui.restore(JSON.parse(JSON.stringify(rendered.ui.snapshot())));
    await settle();
    await click('button', 'Send');
    expect([field('Day').value, rendered.agent.actions().length]).toEqual(['2/3', 0]);

    await rendered.send(data(value.path, '2031-01-01'));
    await rendered.send(data(value.path, ''));
    await click('button', 'Send');
    expect([field('Day').value, rendered.agent.actions().length]).toEqual(['', 1]);
  });

  describe('with custom components', () => {
    @Component({
      selector: 'test-even',
      template: `
        <input aria-label="Even" #box (input)="read(box.value)" [required]="node.isRequired()" />
        @if (node.held()) {
          {{ checks()[0]?.message || checks()[0]?.code }}
        }
      `,
    })
    class Even {
      readonly count = model<number>();
      readonly checks = input<readonly A2uiFailedCheck[]>([]);
      readonly node = inject(A2uiNode);
      read(typed: string) {
        this.node.enter('count', typed, /^\d+$/.test(typed) ? +typed : undefined);
      }
    }
    @Component({
      selector: 'test-shut',
      imports: [A2uiOutlet],
      template: '<div hidden><ng-container [a2uiOutlet]="child()" /></div>',
    })
    class Shut {
      readonly child = input<A2uiChild>();
    }
    const catalog = defineCatalog({
      id: 'test',
      extends: materialCatalog,
      components: [
        defineComponent({
          name: 'Even',
          description: '',
          component: Even,
          props: {count: prop.model({type: 'integer'}), checks: prop.checks()},
          validate: ({count = 0}) => (count % 2 ? {code: 'odd', message: 'Too odd'} : undefined),
        }),
        defineComponent({
          name: 'Shut',
          description: '',
          component: Shut,
          props: {child: prop.child()},
        }),
      ],
    });

    it('is held by their checks, their own rule and text that they cannot read', async () => {
      const even = {component: 'Even', count: value, checks: [required(value.path)]};
      const {agent} = await renderSurface(surface(form(even), {}, 'test'), {catalog});
      expect(field('Even').required).toBeTrue();
      for (const [typed, message] of [
        ['', 'Fill this in'],
        ['3', 'Too odd'],
        ['x', 'unreadable'],
      ]) {
        if (typed) await fill('Even', typed);
        await click('button', 'Send');
        expect(visibleText()).toContain(message);
        expect(document.activeElement).toBe(field('Even'));
      }
      await fill('Even', '4');
      await click('button', 'Send');
      expect<unknown>(agent.actions().map(action => action.context)).toEqual([{form: {value: 4}}]);
    });

    it('says at the button that it is held, where the field cannot be shown', async () => {
      const list = [...form({component: 'Shut', child: 'Town'}), text('Town', '/form/town')];
      await renderSurface(surface(list, {}, 'test'), {catalog});
      await click('button', 'Send');
      expect(screen.getByRole('alert').textContent).toBe('Correct the form first');
    });
  });
});

describe("a server's error", () => {
  const noError = {call: 'not', args: {value: {path: '/taken'}}};
  const both = {call: 'and', args: {values: [required('/form/name').condition, noError]}};
  const name = (condition: unknown) =>
    text('Name', '/form/name', {checks: [{condition, message: 'Taken'}]});

  for (const [kind, condition, rejection] of [
    ['in the data', noError, data('/taken', true)],
    ['joined to a rule', both, data('/taken', true)],
    ['in the component', noError, components(name(false))],
  ] as const) {
    it(`${kind} clears with an edit, and returns when the agent repeats it`, async () => {
      const rendered = await renderSurface(surface(form(name(condition)), {form: {name: 'Ada'}}));
      for (const [round, typed] of ['Bea', 'Cy'].entries()) {
        await rendered.send(rejection);
        await click('button', 'Send');
        expect(visibleText()).toContain('Taken');
        expect(rendered.agent.actions()).toHaveSize(round);

        await fill('Name', typed);
        await press('{Tab}');
        expect(visibleText()).not.toContain('Taken');
        await click('button', 'Send');
        await rendered.send(data('/other', round));
        expect(visibleText()).not.toContain('Taken');
        expect(rendered.agent.actions()).toHaveSize(round + 1);
      }
    });
  }

  it('is not taken for a rule on another input', async () => {
    const {agent} = await renderSurface(
      surface([
        column('root', 'Name', 'box', 'Send'),
        name({path: '/agreed'}),
        {id: 'box', component: 'CheckBox', label: 'Agree', value: {path: '/agreed'}},
        ...send,
      ]),
    );
    await fill('Name', 'Ada');
    await click('button', 'Send');
    expect(agent.actions()).toEqual([]);
  });
});

describe('a `required` check', () => {
  const value = {path: '/value'};
  const picker = {component: 'ChoicePicker', options: [{label: 'Tea', value: 'tea'}]};
  for (const input of [
    {component: 'TextField'},
    {component: 'TextField', variant: 'longText'},
    {component: 'DateTimeInput'},
    {component: 'CheckBox'},
    {component: 'Slider', max: 5},
    picker,
    {...picker, displayStyle: 'chips'},
  ]) {
    it(`marks ${JSON.stringify(input)}, if it is about that input's value`, async () => {
      const root = (path: string) => ({
        id: 'root',
        label: 'A',
        value,
        checks: [required(path)],
        ...input,
      });
      const {element, send} = await renderSurface(surface([root('/value')]));
      const marks = () =>
        ['[aria-required=true]', '.mat-mdc-form-field-required-marker, a2ui-required-mark'].map(
          selector => element.querySelectorAll(selector).length,
        );
      expect(marks()).toEqual([1, 1]);
      expect(await violationsIn(element)).toEqual([]);

      await send(components(root('/other')));
      expect(marks()).toEqual([0, 0]);
    });
  }
});
