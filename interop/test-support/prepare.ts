import {execFileSync} from 'node:child_process';
import {existsSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, {cwd, stdio: 'inherit'});

function build(project: string) {
  run(process.execPath, 'node_modules/@angular/cli/bin/ng.js', 'build', project);
  return `${cwd}/dist/${project}/browser`;
}

/** Installs the Python agent's packages, and builds the two apps unless the environment names builds. */
export default function prepare() {
  const python = `${cwd}/interop/.venv/${process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python'}`;
  if (!existsSync(python)) run('python3', '-m', 'venv', 'interop/.venv');
  run(
    python,
    '-m',
    'pip',
    'install',
    '--quiet',
    '--disable-pip-version-check',
    '-r',
    'interop/requirements.txt',
  );
  process.env['INTEROP_PYTHON'] = python;
  process.env['DASHBOARD_DIR'] ??= build('rizzcharts');
  process.env['SHOP_DIR'] ??= build('interop-shop');
}
