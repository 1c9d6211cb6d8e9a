import type {A2uiVersion, Catalog} from 'a2ui-renderer/protocol';
import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {parseArgs} from 'node:util';

type Protocol = typeof import('a2ui-renderer/protocol');

interface Loaded extends Pick<Protocol, 'describeCatalog' | 'exportCatalog'> {
  readonly exported: Readonly<Record<string, unknown>>;
}

const versions: readonly string[] = ['v0.8', 'v0.9', 'v1.0'] satisfies A2uiVersion[];

const usage = `Usage: a2ui-catalog FILE [--export NAME] [--version ${versions.join('|')}] [--out FOLDER]

Writes the catalog that FILE exports as catalog.json, its JSON Schema, and catalog.md, a prompt.`;

/** Runs the command `a2ui-catalog`, and gives what it prints. Throws with a message for its user. */
export async function writeCatalog(args: string[]): Promise<string> {
  const {values, positionals} = parseArgs({
    args,
    allowPositionals: true,
    options: {
      export: {type: 'string'},
      version: {type: 'string', default: 'v0.9'},
      out: {type: 'string', default: '.'},
      help: {type: 'boolean'},
    },
  });
  if (values.help) return usage;
  if (positionals.length !== 1 || !versions.includes(values.version)) throw new Error(usage);

  const {exported, describeCatalog, exportCatalog} = await load(positionals[0]);
  const catalog = pickCatalog(exported, values.export);
  const version = values.version as A2uiVersion;
  const [schemaFile, promptFile] = ['json', 'md'].map(end => join(values.out, `catalog.${end}`));
  mkdirSync(values.out, {recursive: true});
  writeFileSync(schemaFile, `${JSON.stringify(exportCatalog(catalog, version), null, 2)}\n`);
  writeFileSync(promptFile, `${describeCatalog(catalog, version)}\n`);
  return `Wrote ${schemaFile} and ${promptFile}: ${catalog.id} in ${version}.`;
}

/** Bundles the file, so that it may use TypeScript, the app's path aliases and Angular classes. */
async function load(file: string): Promise<Loaded> {
  const {build} = await import('esbuild');
  const folder = mkdtempSync(join(tmpdir(), 'a2ui-catalog-'));
  const outfile = join(folder, 'catalog.mjs');
  // Angular's libraries need its compiler to load outside a build.
  const contents = `import '@angular/compiler';
export * as exported from ${JSON.stringify(resolve(file))};
export {describeCatalog, exportCatalog} from 'a2ui-renderer/protocol';`;
  try {
    await build({
      stdin: {contents, resolveDir: process.cwd()},
      outfile,
      bundle: true,
      format: 'esm',
      target: 'es2022',
      logLevel: 'silent',
    });
    return (await import(pathToFileURL(outfile).href)) as Loaded;
  } finally {
    rmSync(folder, {recursive: true, force: true});
  }
}

function pickCatalog(exported: Loaded['exported'], wanted?: string): Catalog {
  const names = Object.keys(exported).filter(
    name => (exported[name] as Partial<Catalog> | undefined)?.components instanceof Map,
  );
  const name = wanted ?? (names.length === 1 ? names[0] : '');
  if (names.includes(name)) return exported[name] as Catalog;
  throw new Error(
    names.length
      ? `Name one of the file's catalogs with --export: ${names.join(', ')}.`
      : 'The file exports no catalog. Export what defineCatalog returns.',
  );
}
