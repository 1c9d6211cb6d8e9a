import {execSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {delimiter, dirname, join} from 'node:path';

/** An app straight from `ng new --ssr`, with its dependencies installed. */
export class FreshApp {
  readonly folder: string;
  /** The Node that it runs on. */
  readonly node: string;

  constructor(parent: string, angular: number) {
    this.folder = join(parent, 'shop');
    this.node = nodeFor(angular, parent);
    const options = '--ssr --zoneless --minimal --defaults --skip-git --skip-install';
    const cli = newestCli(angular);
    this.run(`npx --yes @angular/cli@${cli} new shop ${options}`, parent);
    this.write(
      'package.json',
      this.read('package.json').replace(/("@angular\/(cli|build|ssr)": ")\^/g, '$1'),
    );
    this.run('npm install');
  }

  run(command: string, cwd = this.folder): void {
    console.log(`\n$ ${command}`);
    // What `npm run` sets describes this repository, and would reach the app's own npm.
    const inherited = Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|config_local_prefix|config_loglevel)|INIT_CWD)/.test(
          name,
        ),
    );
    const path = (process.env['PATH'] ?? '')
      .split(delimiter)
      .filter(entry => !entry.includes('node_modules'));
    execSync(command, {
      cwd,
      stdio: 'inherit',
      env: {
        ...Object.fromEntries(inherited),
        PATH: [dirname(this.node), ...path].join(delimiter),
        NG_CLI_ANALYTICS: 'false',
      },
    });
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  write(path: string, content: string): void {
    writeFileSync(join(this.folder, path), content);
  }
}

// A new app asks for these in its CLI's version, and a registry's mirror may lack some.
function newestCli(angular: number): string {
  const [cli, ...others] = ['cli', 'build', 'ssr'].map((name): string[] => {
    const command = `npm view @angular/${name}@${angular} version --json`;
    return [JSON.parse(execSync(command, {encoding: 'utf8'}))].flat();
  });
  return cli
    .filter(version => others.every(versions => versions.includes(version)))
    .sort(new Intl.Collator('en', {numeric: true}).compare)
    .at(-1)!;
}

function nodeFor(angular: number, parent: string): string {
  if (angular < 22 || parseInt(process.versions.node) >= 24) return process.execPath;

  console.log(`Angular ${angular} needs a newer Node. Getting one from conda-forge.`);
  const prefix = join(parent, 'node');
  execSync(`micromamba create --yes --quiet --prefix "${prefix}" -c conda-forge nodejs=24`, {
    stdio: 'inherit',
  });
  return join(prefix, 'bin', 'node');
}
