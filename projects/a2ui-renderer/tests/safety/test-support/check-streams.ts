import {createComponent, type ApplicationRef} from '@angular/core';
import type {A2uiError} from 'a2ui-renderer';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import fc from 'fast-check';
import {loadLazyParts} from './lazy-parts';
import {SurfaceHost} from './surface-host';
import {hazardsIn, outline} from './page';
import {builtInMembers, sameMembers} from './prototypes';
import {streams} from './streams';

/** Words of an exception that was caught, but that no code meant to throw. */
const accident =
  /failed to draw|is not (a function|iterable)|Cannot (read|convert|set)|call stack|Invalid (array|string) length/;

const good = [
  {version: 'v0.9', createSurface: {surfaceId: 'good', catalogId: basicCatalog.id}},
  {
    version: 'v0.9',
    updateComponents: {
      surfaceId: 'good',
      components: [{id: 'root', component: 'Text', text: 'All is well'}],
    },
  },
];

function check(holds: boolean, fault: string) {
  if (!holds) throw new Error(fault);
}

/** Paints at once: waiting for the scheduler would take most of the time. */
async function paint(app: ApplicationRef) {
  const start = performance.now();
  app.tick();
  await Promise.resolve();
  app.tick();
  // On a busy machine, views may be left for a later frame.
  if (performance.now() - start > 8) await app.whenStable();
}

function openPage(app: ApplicationRef) {
  const host = createComponent(SurfaceHost, {environmentInjector: app.injector});
  app.attachView(host.hostView);
  return host;
}

async function checkStream(
  app: ApplicationRef,
  stream: unknown[],
  paintAt: number,
  typed: string | null,
) {
  const host = openPage(app);
  const page: HTMLElement = host.location.nativeElement;
  const {ui} = host.instance;
  const agent = new A2uiScriptedAgent();
  const errors: A2uiError[] = [];
  ui.errors$.subscribe(error => errors.push(error));
  ui.connect(agent);

  try {
    agent.emit(stream.slice(0, paintAt));
    await paint(app);
    const field = page.querySelector<HTMLInputElement>('a2ui-text-field input[type=text]');
    if (field && typed !== null)
      Object.assign(field, {value: typed}).dispatchEvent(new Event('input'));
    agent.turn([...stream.slice(paintAt), ...good]);
    await paint(app);

    check(
      page.lastElementChild?.textContent.trim() === 'All is well',
      'The next good message did not render.',
    );
    check(!hazardsIn(page).length, `The page holds ${hazardsIn(page)}.`);

    const before = outline(page);
    ui.restore(JSON.parse(JSON.stringify(ui.snapshot())));
    await paint(app);
    const after = outline(page);
    // Obscured values stay out of snapshots.
    const mayDiffer = JSON.stringify(stream).includes('obscured');
    check(mayDiffer || before === after, `The snapshot changed\n${before}\nto\n${after}`);

    const thrown = errors.find(({message}) => accident.test(message));
    check(!thrown, `Something threw: ${thrown?.message}`);
  } finally {
    host.destroy();
  }
}

/** Feeds streams to an app, each on a new page, with a paint and some typing on the way. */
export async function checkStreams(app: ApplicationRef, seed: number, numRuns: number) {
  const first = openPage(app);
  await loadLazyParts(first.instance.ui, () => paint(app).then(() => app.whenStable()));
  first.destroy();

  const members = builtInMembers();
  const typing = fc.option(fc.constantFrom('typed', '{"a":1}', ''));
  const property = fc.asyncProperty(
    streams,
    fc.integer({min: 1, max: 5}),
    typing,
    async (...input) => {
      await checkStream(app, ...input);
      check(sameMembers(members, builtInMembers()), 'A built-in changed.');
    },
  );
  const result = await fc.check(property, {seed, numRuns, endOnFailure: true});
  const failure = result.failed
    ? `${result.errorInstance}\n${JSON.stringify(result.counterexample)}`
    : undefined;
  return {runs: result.numRuns, failure};
}
