import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {dashboardCatalog, describeCatalog, exportCatalog} from 'a2ui-renderer/protocol';
import {describe, expect, it, onTestFinished} from 'vitest';
import {writeCatalog} from './write-catalog';

const file = 'projects/a2ui-renderer/protocol/dashboard/dashboard-catalog.ts';

describe('a2ui-catalog', () => {
  it('writes the schema and the prompt of the catalog that is named', async () => {
    const out = mkdtempSync(join(tmpdir(), 'catalog-'));
    onTestFinished(() => rmSync(out, {recursive: true}));
    await writeCatalog([file, '--export', 'dashboardCatalog', '--version', 'v1.0', '--out', out]);

    const read = (name: string) => readFileSync(join(out, name), 'utf8');
    expect(JSON.parse(read('catalog.json'))).toEqual(exportCatalog(dashboardCatalog, 'v1.0'));
    expect(read('catalog.md')).toBe(`${describeCatalog(dashboardCatalog, 'v1.0')}\n`);
  });

  it.each([
    [[file], /--export: dashboardCatalog, rizzchartsCatalog/],
    [['projects/a2ui-renderer/protocol/shorten.ts'], /exports no catalog/],
    [['missing.ts'], /missing.ts/],
    [[file, '--version', '2'], /Usage/],
  ])('refuses %j with the cause', async (args, message) => {
    await expect(writeCatalog(args)).rejects.toThrow(message);
  });
});
