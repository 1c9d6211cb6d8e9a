import {Component, viewChild, signal} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {screen} from '@testing-library/dom';
import {A2uiSurface, A2uiSurfaceService, provideA2ui, withCatalog} from 'a2ui-renderer';
import type {A2uiError} from 'a2ui-renderer';
import {A2uiInspector} from 'a2ui-renderer/inspector';
import {materialCatalog} from 'a2ui-renderer/material';
import {validateMessages} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {components, data, surface} from '../tests/test-support/messages';
import {click, fill, settle} from '../tests/test-support/user';

@Component({
  imports: [A2uiInspector, A2uiSurface],
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
    <a2ui-inspector [validationErrors]="strict()" />
  `,
})
class Host {
  readonly ui = TestBed.inject(A2uiSurfaceService);
  readonly inspector = viewChild.required(A2uiInspector);
  readonly strict = signal<A2uiError[]>([]);
}

async function inspect(messages: object[]) {
  TestBed.configureTestingModule({
    providers: [provideA2ui(withCatalog(materialCatalog)), A2uiSurfaceService],
  });
  const host = TestBed.createComponent(Host).componentInstance;
  const agent = new A2uiScriptedAgent();
  host.ui.connect(agent);
  const send = (more: unknown) => (agent.turn(more), settle());
  await send(messages);
  return {host, agent, send};
}

async function openTab(name: string) {
  screen.getByRole('tab', {name: new RegExp(name)}).click();
  await settle();
  return panel();
}

const panel = () => screen.getByRole('tabpanel').innerText;
const outline = () =>
  screen
    .getAllByRole('listitem')
    .map(row => `${row.ariaLevel} ${row.innerText.replace(/\s+/g, ' ').trim()}`);
const column = (...children: string[]) => ({id: 'root', component: 'Column', children});
const text = (id: string) => ({id, component: 'Text', text: {path: '/title'}});

describe('the inspector', () => {
  it('outlines the components as they change, and marks the odd ones', async () => {
    const odd = [{id: 'bad', component: 'Carousel'}, text('spare')];
    const {send} = await inspect(surface([column('a', 'bad', 'late', 'root'), text('a'), ...odd]));
    expect(outline()).toEqual([
      '1 Column root',
      '2 Text a',
      '2 Carousel bad refused',
      '2 late not defined',
      '2 Column root listed above',
      '1 Text spare unused',
    ]);

    await send(components(text('late')));
    await click('button', 'Text late');
    expect(panel()).toContain('"path": "/title"');
  });

  it('follows the data, from the agent and from the user', async () => {
    const field = {id: 'root', component: 'TextField', label: 'Title', value: {path: '/a/title'}};
    const {send} = await inspect(surface([field], {a: {title: 'One'}}));
    expect(await openTab('Data')).toContain('"title": "One"');
    await send(data('/a/title', 'Two'));
    expect(panel()).toContain('"title": "Two"');
    await fill('Title', 'Three');
    expect(panel()).toContain('"title": "Three"');
  });

  it('lists actions, and shows an obscured value nowhere', async () => {
    const secret = {component: 'TextField', variant: 'obscured'};
    const joined = {call: 'formatString', args: {value: 'key=${/form/key}'}, returnType: 'string'};
    const action = {event: {name: 'signIn', context: {form: {path: '/form'}, joined}}};
    const {agent} = await inspect(
      surface(
        [
          column('bound', 'literal', 'send'),
          {id: 'bound', ...secret, label: 'Key', value: {path: '/form/key'}},
          {id: 'literal', ...secret, label: 'Spare', value: 'opal-1'},
          {id: 'send', component: 'Button', child: 'label', action},
          text('label'),
        ],
        {title: 'Send', form: {team: 'North'}},
      ),
    );
    await fill('Key', 'opal-2');
    await click('button', 'Send');
    await click('button', 'TextField literal');

    const shown = [panel(), await openTab('Data'), await openTab('Actions')];
    expect(shown.join()).not.toContain('opal');
    expect(shown[2]).toMatch(/signIn[^]*"team": "North"[^]*"key": "••••••"/);
    expect(agent.actions()[0].context['joined']).toBe('key=opal-2');
  });

  it('masks a bound secret by its path, and not other texts that hold its letters', async () => {
    const email = {path: '/form/email'};
    const note = {call: 'formatString', args: {value: 'To ${/form/email}'}};
    const context = {form: {path: '/form'}, email, note, key: {path: '/form/key'}};
    await inspect(
      surface(
        [
          column('key', 'send'),
          {
            id: 'key',
            component: 'TextField',
            variant: 'obscured',
            label: 'Key',
            value: context.key,
          },
          {id: 'send', component: 'Button', child: 'label', action: {event: {name: 'go', context}}},
          text('label'),
        ],
        {title: 'Send', form: {email: 'test@example.com'}},
      ),
    );
    await fill('Key', 'test');
    await click('button', 'Send');

    const shown = await openTab('Actions');
    expect(shown.match(/test@example.com/g)).toHaveSize(3);
    expect(shown.match(/"key": "••••••"/g)).toHaveSize(2);
  });

  it('lists strict and rendering errors, each once, until cleared', async () => {
    const messages = surface([
      column('a', 'bad'),
      {...text('a'), size: 3},
      {id: 'bad', component: 'Carousel'},
    ]);
    const {host} = await inspect(messages);
    expect(await openTab('Errors')).toMatch(/Renderer[^]*Carousel/);

    host.strict.set(validateMessages(messages, materialCatalog));
    await settle();
    expect(panel()).toContain('size');
    expect(panel().match(/Carousel/g)?.length).toBe(1);

    host.strict.set([]);
    host.inspector().clear();
    await settle();
    expect(panel()).toBe('No errors.');
  });

  it('shows a large surface a page at a time', async () => {
    const ids = Array.from({length: 300}, (_, index) => `t${index}`);
    await inspect(surface([column(...ids), ...ids.map(text)]));
    expect(document.querySelectorAll('li').length).toBe(200);
    screen.getByText('Show more (101 left)').click();
    await settle();
    expect(document.querySelectorAll('li').length).toBe(301);
  });
});
