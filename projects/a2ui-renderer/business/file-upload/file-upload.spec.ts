import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {businessCatalog, withFileUpload, type A2uiUploadContext} from 'a2ui-renderer/business';
import {actionOf, basicCatalog, catalogIdFor} from 'a2ui-renderer/protocol';
import {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../../tests/test-support/axe';
import {components, data} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, settle} from '../../tests/test-support/user';
import {held, renderField, required, until} from '../test-support/render-field';

const input = {component: 'FileUpload', value: {path: '/form/files'}};
const file = (name: string, size = 3, type = 'image/png') =>
  new File(['x'.repeat(size)], name, {type});
const stored = (fileName: string) => ({
  fileId: `s3://claims/${fileName}`,
  fileName,
  fileSize: 3,
  mimeType: 'image/png',
});

/** Renders with a handler whose uploads end when the test says so. */
async function renderUpload(props: object = {}, form: object = {}, agent?: A2uiScriptedAgent) {
  const uploads: (A2uiUploadContext & {finish(): Promise<void>; fail(): Promise<void>})[] = [];
  const handler = withFileUpload(
    ({name}, context) =>
      new Promise((resolve, reject) =>
        uploads.push({
          ...context,
          finish: () => (resolve(`s3://claims/${name}`), settle()),
          fail: () => (reject(new Error('Storage is full')), settle()),
        }),
      ),
  );
  const page = await renderField({...input, ...props}, form, {features: [handler], agent});
  return {...page, uploads, zone: async () => (await page.getSurface()).getFileUpload('Field')};
}

describe('FileUpload', () => {
  it('shows progress, holds an action meanwhile, and then writes a reference', async () => {
    const {uploads, sent, messages, element} = await renderUpload();
    await userEvent.upload(field('Field'), file('a.png'));
    uploads[0].onProgress(0.4);
    await settle();
    expect(screen.getByRole('progressbar', {name: 'Uploading a.png'}).ariaValueNow).toBe('40');
    expect(await messages()).toEqual([]);
    expect(await sent()).toBe(held);
    expect(await messages()).toEqual(['Wait for the upload, or cancel it']);
    expect(await violationsIn(element, wcag)).toEqual([]);
    await uploads[0].finish();
    expect(await sent()).toEqual({files: [stored('a.png')]});
    expect(uploads[0].signal.aborted).toBeFalse();
  });

  it('replaces its one file only once the next has arrived, and cancels', async () => {
    const {uploads, sent, zone} = await renderUpload({}, {files: [stored('old.png')]});
    await (await zone()).add(file('a.png'));
    await (await zone()).remove('a.png');
    expect(uploads[0].signal.aborted).toBeTrue();
    await uploads[0].finish();
    expect(await sent()).toEqual({files: [stored('old.png')]});
    await (await zone()).add(file('b.png'));
    await uploads[1].finish();
    expect(await sent()).toEqual({files: [stored('b.png')]});
  });

  it('fires its action for uploads and removals, and not for a failure, which can be retried', async () => {
    const action = {event: {name: 'changed', context: {files: input.value}}};
    const {uploads, agent, zone} = await renderUpload({multiple: true, action});
    const names = () =>
      agent
        .actions()
        .map(({context}) => (context['files'] as {fileName: string}[]).map(one => one.fileName));
    await (await zone()).add(file('a.png'), file('b.png'));
    await uploads[1].finish();
    await uploads[0].finish();
    await (await zone()).add(file('c.png'));
    await uploads[2].fail();
    expect(await (await zone()).getFailures()).toEqual(['The upload failed: Storage is full']);
    await click('button', 'Upload c.png again');
    await uploads[3].finish();
    await (await zone()).remove('b.png');
    await settle();
    expect(names()).toEqual([
      ['b.png'],
      ['b.png', 'a.png'],
      ['b.png', 'a.png', 'c.png'],
      ['a.png', 'c.png'],
    ]);
  });

  it('fires its action while a check fails, and while the last one is under way', async () => {
    const agent = new A2uiScriptedAgent();
    const send = spyOn(agent, 'send').and.returnValue(new Promise(() => undefined) as never);
    const action = {event: {name: 'changed', context: {form: {path: '/form'}}}};
    const checks = [required('/form/files')];
    const {uploads, zone, messages} = await renderUpload(
      {multiple: true, action, checks},
      {},
      agent,
    );
    await (await zone()).add(file('a.png'), file('b.png'));
    await Promise.all(uploads.map(({finish}) => finish()));
    await (await zone()).remove('a.png');
    await (await zone()).remove('b.png');
    await settle();
    expect<unknown>(send.calls.allArgs().map(([message]) => actionOf(message)!.context)).toEqual(
      [['a.png'], ['a.png', 'b.png'], ['b.png'], []].map(names => ({
        form: {files: names.map(stored)},
      })),
    );
    expect(await messages()).toEqual(['Fill this in']);
  });

  it('goes on when the agent answers a file by setting the list', async () => {
    const agent = new A2uiScriptedAgent({onAction: () => [data('/form', {files: []})]});
    const action = {event: {name: 'changed', context: {files: input.value}}};
    const {uploads, zone, sent} = await renderUpload({multiple: true, action}, {}, agent);
    await (await zone()).add(file('a.png'), file('b.png'));
    await uploads[0].finish();
    await until(async () => !(await (await zone()).getFiles()).length);
    expect(await sent()).toBe(held);
    await uploads[1].finish();
    expect<unknown>(agent.actions().map(({context}) => context['files'])).toEqual([
      [stored('a.png')],
      [stored('b.png')],
    ]);
  });

  it('is an empty list until the first upload, also where the agent gave none', async () => {
    const {sent, ui} = await renderUpload();
    await until(() => ui.surfaces()[0].settled());
    expect(await sent()).toEqual({files: []});
  });

  it('uploads without a binding', async () => {
    const {uploads, zone} = await renderUpload({value: []});
    await (await zone()).add(file('a.png'));
    await uploads[0].finish();
    expect(await (await zone()).getFiles()).toEqual(['a.png']);
  });

  for (const [what, message] of Object.entries({
    surface: {version: 'v0.9', deleteSurface: {surfaceId: 's'}},
    component: components({id: 'input', component: 'Text', text: 'Closed'}),
  })) {
    it(`aborts an upload when its ${what} goes`, async () => {
      const {uploads, zone, send} = await renderUpload();
      await (await zone()).add(file('a.png'));
      await send(message);
      expect(uploads[0].signal.aborted).toBeTrue();
    });
  }

  it('refuses dropped files of another kind or size, and takes the rest', async () => {
    const {uploads, zone} = await renderUpload({
      multiple: true,
      accept: 'image/*, .PDF, text/csv',
      maxSize: 2000,
    });
    await (
      await zone()
    ).add(
      file('a.exe', 3, ''),
      file('b.png', 2001),
      file('c.pdf', 3, ''),
      file('d.csv', 3, 'application/vnd.ms-excel'),
    );
    expect(await (await zone()).getFailures()).toEqual([
      'This kind of file is not accepted',
      'Choose a file of 2 kB or less',
    ]);
    expect(uploads.length).toBe(2);
  });

  it('refuses several files where it takes one', async () => {
    const {uploads, zone} = await renderUpload();
    await (await zone()).add(file('a.png'), file('b.png'));
    expect(await (await zone()).getFailures()).toEqual(['Choose one file']);
    expect(uploads).toEqual([]);
  });

  it('keeps its files in a snapshot, and tells of an upload that it cut off', async () => {
    const {uploads, zone, reload, sent} = await renderUpload({multiple: true});
    await (await zone()).add(file('a.png'), file('b.png'));
    await uploads[0].finish();
    await reload();
    expect(await (await zone()).getFiles()).toEqual(['a.png']);
    expect(await (await zone()).getFailures()).toEqual([jasmine.stringContaining('interrupted')]);
    expect(await sent()).toEqual({files: [stored('a.png')]});
  });

  it('goes on while it is off the page', async () => {
    const {uploads, zone, send, sent} = await renderUpload();
    await (await zone()).add(file('a.png'));
    await send(components({id: 'root', component: 'Column', children: ['send']}));
    await uploads[0].finish();
    await send(components({id: 'root', component: 'Column', children: ['input', 'send']}));
    expect(await sent()).toEqual({files: [stored('a.png')]});
  });

  it('takes checks and disabled', async () => {
    const checks = [required('/form/files')];
    const {sent, messages, send, zone, uploads, element} = await renderUpload({checks});
    expect(await sent()).toBe(held);
    expect(await messages()).toEqual(['Fill this in']);
    expect(document.activeElement).toBe(field('Field'));
    expect(await violationsIn(element, wcag)).toEqual([]);
    await send(components({id: 'input', label: 'Field', ...input, disabled: true}));
    await (await zone()).add(file('a.png'));
    expect([await (await zone()).isDisabled(), uploads.length]).toEqual([true, 0]);
    expect(await violationsIn(element, wcag)).toEqual([]);
  });

  it('keeps small files inline where there is no handler, within limits', async () => {
    const {getSurface, sent, errors, reload} = await renderField({...input, multiple: true});
    const zone = await (await getSurface()).getFileUpload('Field');
    await zone.add(
      file('big.png', 500_001),
      ...[1, 2, 3, 4, 5].map(n => file(`${n}.png`, 500_000)),
    );
    await until(async () => (await zone.getFiles()).length === 4);
    expect(await zone.getFailures()).toEqual([
      'Choose a file of 500 kB or less',
      'The files can have 2 MB in all',
    ]);
    await reload();
    const [first] = ((await sent()) as {files: Record<string, string>[]}).files;
    expect(first['fileId']).toMatch(/^inline:\/\/[\da-f-]{36}$/);
    expect(atob(first['inlineData'].replace('data:image/png;base64,', '')).length).toBe(500_000);
    expect(errors).toEqual([]);
  });

  it("answers to the id of the A2UI project's catalog, on a standard surface", async () => {
    const [version, surfaceId] = ['1.0', 's'];
    const catalogId = 'https://a2ui.org/specification/v1_0/catalogs/file_upload/catalog.json';
    const root = {id: 'root', component: 'FileUpload', catalogId, value: {'@path': '/files'}};
    const {errors} = await renderSurface(
      [
        {version, createSurface: {surfaceId, catalogId: catalogIdFor(basicCatalog, 'v1.0')}},
        {version, updateComponents: {surfaceId, components: [root]}},
      ],
      {catalog: businessCatalog},
    );
    expect(field('Choose a file, or drop it here').type).toBe('file');
    expect(errors).toEqual([]);
  });
});
