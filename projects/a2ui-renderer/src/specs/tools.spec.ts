import {HttpErrorResponse} from '@angular/common/http';
import {Component, inject, InjectionToken} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {within} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {
  A2uiSurface,
  A2uiSurfaceService,
  defineCatalog,
  defineFunction,
  defineTool,
  provideA2ui,
  withCatalog,
  withTools,
  type A2uiClientMessage,
  type A2uiTelemetryEvent,
} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import type {FunctionBody} from 'a2ui-renderer/protocol';
import {A2uiChannel} from 'a2ui-renderer/transport';
import {of} from 'rxjs';
import {until} from '../../transport/test-support/listen';

const LEDGER = new InjectionToken<unknown[]>('ledger');
const later = () => new Promise(resolve => setTimeout(resolve));

const refund = defineTool({
  name: 'refund',
  description: 'Refunds an order.',
  args: {amount: {type: 'number', minimum: 1}},
  required: ['amount'],
  run: async ({amount}) => {
    const ledger = inject(LEDGER);
    await later();
    ledger.push(amount);
    return {on: new Date(0), amount: amount.toFixed(2)};
  },
});
const count = defineTool({
  name: 'count',
  description: 'Counts refunds.',
  approval: false,
  run: () => of(inject(LEDGER).length),
});
const shared = (name: string, run: FunctionBody) =>
  defineFunction({
    name,
    description: name,
    args: {},
    returns: 'any',
    allowedCallers: 'rendererOrAgent',
    run,
  });
const catalog = defineCatalog({
  id: 'urn:test',
  extends: materialCatalog,
  functions: [
    shared('size', () => inject(LEDGER).length),
    shared('slow', () => later().then(() => 'done')),
    shared('broken', () =>
      later().then(() => Promise.reject(new HttpErrorResponse({status: 500, url: '/x'}))),
    ),
  ],
});

@Component({
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService, {provide: LEDGER, useFactory: () => []}],
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
  `,
})
class Host {
  readonly ui = inject(A2uiSurfaceService);
  readonly ledger = inject(LEDGER);
}

function setUp() {
  TestBed.configureTestingModule({
    providers: [provideA2ui(withCatalog(catalog), withTools(refund, count))],
  });
  const fixture = TestBed.createComponent(Host);
  const {ui, ledger} = fixture.componentInstance;
  const channel = new A2uiChannel();
  const [sent, events, errors]: [A2uiClientMessage[], A2uiTelemetryEvent[], string[]] = [
    [],
    [],
    [],
  ];
  const agent = {refuses: false};
  const request = () =>
    channel.runTurn(async () => void (agent.refuses && (await Promise.reject(new Error('No.')))));
  ui.events$.subscribe(event => events.push(event));
  ui.errors$.subscribe(({message}) => errors.push(message));
  ui.connect({...channel.members(), send: message => (sent.push(message), request())});

  const call = async (name: string, args = {}) => {
    sent.length = 0;
    ui.process({
      version: '1.0',
      callRendererFunction: {functionCallId: 'c', callFunction: {'@call': name, args}},
    });
    await until(() => sent.length);
    return Object(sent[0]).rendererFunctionResponse;
  };
  const show = async (...components: object[]) => {
    ui.process({
      version: '1.0',
      createSurface: {surfaceId: 's', catalogId: catalog.id, components},
    });
    await fixture.whenStable();
    return within(fixture.nativeElement);
  };
  return {ui, ledger, agent, events, errors, call, show, request};
}

const button = (action: object) => [
  {id: 'root', component: 'Button', child: 'label', action},
  {id: 'label', component: 'Text', text: 'Go'},
];

describe('a tool', () => {
  it("runs in the component's injection context once approved, and answers when it has ended", async () => {
    const {ui, ledger, call, events} = setUp();
    const approve = (ui.approve = jasmine.createSpy().and.resolveTo(true));
    expect((await call('refund', {amount: 5})).value).toEqual({
      on: '1970-01-01T00:00:00.000Z',
      amount: '5.00',
    });
    expect(approve).toHaveBeenCalledOnceWith(
      jasmine.objectContaining({tool: refund, args: {amount: 5}}),
    );
    expect(ledger).toEqual([5]);
    expect(events).toContain({type: 'tool', name: 'refund', outcome: 'completed'});
  });

  it('does not run if nobody can ask, the user refuses or the arguments are wrong', async () => {
    const {ui, ledger, call} = setUp();
    expect((await call('refund', {amount: 5})).error.message).toContain('no way to ask');
    ui.approve = () => false;
    expect((await call('refund', {amount: 5})).error.message).toContain('The user refused');
    ui.approve = () => true;
    for (const args of [{amount: 0}, {amount: 'all'}, {amount: 5, to: 'me'}, {}])
      expect((await call('refund', args)).error.message).toContain('argument');
    expect(ledger).toEqual([]);
  });

  it('may go without approval, and give an observable', async () => {
    expect((await setUp().call('count')).value).toBe(0);
  });

  it('needs a name that models accept', () => {
    expect(() => defineTool({name: 'a b', description: '', run: () => 1})).toThrowError(/letters/);
  });
});

describe('a function', () => {
  it('can inject, for the agent and for a view', async () => {
    const {call, show} = setUp();
    expect((await call('size')).value).toBe(0);
    const page = await show({id: 'root', component: 'Text', text: {'@call': 'size'}});
    expect(page.getByText('0')).toBeTruthy();
  });

  it('gives the agent what its promise gives', async () => {
    const {call} = setUp();
    expect((await call('slow')).value).toBe('done');
    expect((await call('broken')).error).toEqual({
      code: 'EXECUTION_ERROR',
      message: jasmine.stringContaining('/x: 500'),
    });
  });

  it('cannot give a property its value if it is async', async () => {
    const {show, errors} = setUp();
    await show({id: 'root', component: 'Text', text: {'@call': 'slow'}});
    await until(() => errors.length);
    expect(errors[0]).toContain('slow is async');
  });

  it('reports the failure of its promise as an action', async () => {
    const {show, errors} = setUp();
    const page = await show(...button({functionCall: {'@call': 'broken'}}));
    await userEvent.click(page.getByRole('button'));
    await until(() => errors.length);
    expect(errors[0]).toContain('/x: 500');
  });
});

describe("the service's hooks", () => {
  it('report a failed question, and a failed action once', async () => {
    const {agent, request, show, errors, events} = setUp();
    agent.refuses = true;
    await request().catch(() => undefined);
    const page = await show(...button({event: {name: 'go', context: {secret: 'x'}}}));
    await userEvent.click(page.getByRole('button'));
    await later();

    expect(errors).toEqual(Array(2).fill('A request to the agent failed: No.'));
    const failure = [
      {type: 'turnStart'},
      jasmine.objectContaining({type: 'error'}),
      {type: 'turnEnd', outcome: 'failed'},
    ];
    expect<unknown>(events).toEqual([
      ...failure,
      {type: 'surface', surfaceId: 's'},
      {type: 'action', name: 'go', surfaceId: 's'},
      ...failure,
    ]);
  });

  it('change the revision with each thing that changes the snapshot, and not otherwise', async () => {
    const {ui, show} = setUp();
    const page = await show(
      {id: 'root', component: 'Column', children: ['bound', 'free', 'tabs']},
      {id: 'bound', component: 'TextField', label: 'Bound', value: {'@path': '/a'}},
      {id: 'free', component: 'TextField', label: 'Free'},
      {id: 'tabs', component: 'Tabs', tabs: ['One', 'Two'].map(title => ({title, child: title}))},
      ...['One', 'Two'].map(id => ({id, component: 'Divider'})),
    );
    const saved = ui.snapshot();
    const steps = [
      () => userEvent.type(page.getByLabelText('Bound'), 'a'),
      () => userEvent.type(page.getByLabelText('Free'), 'b'),
      () => userEvent.click(page.getByRole('tab', {name: 'Two'})),
      () =>
        ui.process({version: '1.0', updateDataModel: {surfaceId: 's', path: '/unread', value: 1}}),
      () =>
        ui.process({
          version: '1.0',
          updateComponents: {surfaceId: 's', components: [{id: 'x', component: 'Divider'}]},
        }),
      () => ui.remove(ui.surfaces()[0]),
      () => ui.restore(saved),
    ];
    for (const step of steps) {
      const [revision, snapshot] = [ui.revision(), JSON.stringify(ui.snapshot())];
      expect(ui.revision()).toBe(revision);
      await step();
      await until(() => JSON.stringify(ui.snapshot()) !== snapshot);
      expect(ui.revision()).withContext(`${step}`).not.toBe(revision);
    }
  });
});
