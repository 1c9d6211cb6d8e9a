import {execFileSync} from 'node:child_process';
import {fileURLToPath} from 'node:url';

/** Builds the production dashboard, unless `DASHBOARD_DIR` names a build. */
export default function buildDashboard() {
  if (process.env['DASHBOARD_DIR']) return;
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const command = ['node_modules/@angular/cli/bin/ng.js', 'build', 'rizzcharts'];
  execFileSync(process.execPath, command, {cwd, stdio: 'inherit'});
  process.env['DASHBOARD_DIR'] = `${cwd}/dist/rizzcharts/browser`;
}
