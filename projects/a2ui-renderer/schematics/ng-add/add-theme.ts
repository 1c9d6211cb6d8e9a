import {noop, type Rule} from '@angular-devkit/schematics';
import {updateWorkspace, type ProjectDefinition} from '@schematics/angular/utility';
import {someSource} from './some-source';

type StyleEntry = string | {input: string};

const prebuiltTheme = '@angular/material/prebuilt-themes/azure-blue.css';
const themeSign =
  /prebuilt-themes|\.theme\(|\.(all-component-themes|core-theme)\(|--mat-sys-primary\s*:/;

/** Adds a prebuilt Material theme to an application that has no theme. */
export function addTheme(name: string, project: ProjectDefinition): Rule {
  return tree => {
    const styles = (project.targets.get('build')?.options?.['styles'] ?? []) as StyleEntry[];
    const hasTheme =
      styles
        .map(entry => (typeof entry === 'string' ? entry : entry.input))
        .some(path => themeSign.test(`${path}\n${tree.read(path) ?? ''}`)) ||
      someSource(
        tree.getDir(project.sourceRoot ?? project.root),
        /\.(s?css|sass|html)$/,
        themeSign,
      );
    if (hasTheme) return noop();

    return updateWorkspace(workspace => {
      const build = workspace.projects.get(name)!.targets.get('build')!;
      // It goes first, so that the app's own styles win.
      (build.options ??= {})['styles'] = [prebuiltTheme, ...styles];
    });
  };
}
