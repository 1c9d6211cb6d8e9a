import {execSync} from 'node:child_process';
import {existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {build, type Plugin} from 'esbuild';

/** Gives a contender the copy of `@a2ui/web_core` that its renderer depends on. */
function coreOf(renderer: string): Plugin {
  const resolveDir = resolve('node_modules/@a2ui', renderer);
  return {
    name: 'web-core',
    setup: bundler =>
      bundler.onResolve({filter: /^@a2ui\/web_core/}, ({path, kind, importer}) =>
        importer.includes('contenders') ? bundler.resolve(path, {kind, resolveDir}) : undefined,
      ),
  };
}

/** Makes a production build of a contender in `dist/<name>`. Ours builds on the packaged library. */
export async function buildContender(name: string): Promise<void> {
  const link = 'node_modules/a2ui-renderer';
  mkdirSync('node_modules', {recursive: true});
  if (!existsSync(link)) symlinkSync(resolve('../dist/a2ui-renderer'), link, 'junction');
  if (name !== 'lit' && name !== 'react')
    return void execSync(`npx ng build ${name}`, {stdio: 'inherit'});
  await build({
    entryPoints: {main: `contenders/${name}.ts`},
    outdir: `dist/${name}`,
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    define: {'process.env.NODE_ENV': '"production"'},
    external: ['@a2ui/markdown-it'],
    plugins: [coreOf(name)],
  });
  const page = readFileSync('contenders/index.html', 'utf8');
  writeFileSync(
    `dist/${name}/index.html`,
    page.replace('</body>', '<script type="module" src="main.js"></script></body>'),
  );
}

/** Bundles a script that drives a page. It is no part of any contender's size. */
export async function bundleDriver(entry: string): Promise<string> {
  const {outputFiles} = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    tsconfig: '../tsconfig.json',
  });
  return outputFiles[0].text;
}
