import {chain, noop, SchematicsException, type Rule} from '@angular-devkit/schematics';
import {
  addRootProvider,
  readWorkspace,
  type ProjectDefinition,
  type WorkspaceDefinition,
} from '@schematics/angular/utility';
import {addPeers} from './add-peers';
import {addTheme} from './add-theme';
import type {Feature} from './entry-point-peers';
import {someSource} from './some-source';

/** The options of `ng add a2ui-renderer`, as in `schema.json`. */
export interface NgAddOptions {
  readonly project?: string;
  readonly features: readonly Feature[];
}

/** Gives an application what it lacks of Material, a theme and the providers. */
export function ngAdd(options: NgAddOptions): Rule {
  return async tree => {
    const [name, project] = findApplication(await readWorkspace(tree), options.project);
    return chain([
      addPeers(['material', ...options.features]),
      addTheme(name, project),
      addProviders(name, project),
    ]);
  };
}

function findApplication(
  workspace: WorkspaceDefinition,
  wanted: string | undefined,
): [string, ProjectDefinition] {
  const applications = [...workspace.projects].filter(
    ([, {extensions, targets}]) =>
      extensions['projectType'] === 'application' && targets.has('build'),
  );
  const matches = applications.filter(([name]) => !wanted || name === wanted);
  if (matches.length === 1) return matches[0];

  const names = applications.map(([name]) => name).join(', ') || 'none';
  throw new SchematicsException(
    `Name an application with --project. The applications in this workspace are: ${names}.`,
  );
}

function addProviders(name: string, project: ProjectDefinition): Rule {
  return tree =>
    someSource(tree.getDir(project.sourceRoot ?? project.root), /\.ts$/, /\bprovideA2ui\s*\(/)
      ? noop()
      : addRootProvider(name, ({code, external}) => {
          const provide = external('provideA2ui', 'a2ui-renderer');
          const withCatalog = external('withCatalog', 'a2ui-renderer');
          const catalog = external('materialCatalog', 'a2ui-renderer/material');
          return code`${provide}(${withCatalog}(${catalog}))`;
        });
}
