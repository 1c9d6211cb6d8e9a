// `npm run docs:examples`: compiles each `ts` block of the docs with the Angular compiler. A first
// line such as `// rating.ts` names a block, so that others, on any page, can import it. A block
// that names a file of this repository is a quotation, and must match that file.
import {formatDiagnostics, performCompilation, readConfiguration} from '@angular/compiler-cli';
import {existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, resolve} from 'node:path';

const workFolder = resolve('dist/examples');
const pages = ['README.md', ...readdirSync('docs').map(name => `docs/${name}`)].filter(
  page => page.endsWith('.md') && existsSync(page),
);
const folderOf = (page: string): string => `${workFolder}/${basename(page)}`;

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function extractExamples(page: string): string[] {
  const text = readFileSync(page, 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(/^( *)```(?:ts|typescript)\n([^]*?)^\1```$/gm)].flatMap(match => {
    const code = match[2];
    const line = text.slice(0, match.index).split('\n').length;
    const [heading = '', name = `line-${line}.ts`] = /^ *\/\/ ([\w./-]+\.ts)\n/.exec(code) ?? [];

    if (name.includes('/') && existsSync(name)) {
      if (code.slice(heading.length) !== readFileSync(name, 'utf8').replaceAll('\r\n', '\n')) {
        fail(`${page}:${line} differs from ${name}.`);
      }
      return [];
    }
    const file = `${folderOf(page)}/${name}`;
    if (existsSync(file)) fail(`${page}:${line} is the page's second ${name}.`);
    mkdirSync(dirname(file), {recursive: true});
    // The blank lines give an error the line number that it has on the page.
    writeFileSync(file, '\n'.repeat(line) + code);
    return [file];
  });
}

rmSync(workFolder, {recursive: true, force: true});
const files = pages.flatMap(extractExamples);
writeFileSync(
  `${workFolder}/tsconfig.json`,
  JSON.stringify({
    extends: resolve('tsconfig.json'),
    compilerOptions: {
      noEmit: true,
      moduleDetection: 'force',
      rootDirs: [...pages.map(folderOf), resolve('projects')],
      types: ['node', 'jasmine'],
    },
    files,
  }),
);

const {rootNames, options, errors} = readConfiguration(`${workFolder}/tsconfig.json`);
const {diagnostics} = performCompilation({rootNames, options});
const faults = [...errors, ...diagnostics];
if (faults.length) fail(formatDiagnostics(faults));
else console.log(`${files.length} examples compile.`);
