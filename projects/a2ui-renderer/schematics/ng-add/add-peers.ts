import {chain, SchematicsException, type Rule, type Tree} from '@angular-devkit/schematics';
import {addDependency} from '@schematics/angular/utility';
import {peerDependencies} from '../../package.json';
import {entryPointPeers, type Feature} from './entry-point-peers';

type Ranges = Readonly<Record<string, string | undefined>>;

/** These are released together, and Material asks for the CDK of exactly its own version. */
const componentPackages = ['@angular/material', '@angular/cdk', '@angular/google-maps'];

/** Installs the peers of some entry points, and leaves alone those that the workspace has. */
export function addPeers(features: readonly Feature[]): Rule {
  return tree => {
    const declared = declaredRanges(tree);
    const missing = new Set(
      features.flatMap(feature => entryPointPeers[feature]).filter(name => !declared[name]),
    );
    return chain([...missing].map(name => addDependency(name, rangeFor(name, declared))));
  };
}

function declaredRanges(tree: Tree): Ranges {
  const manifest = tree.readJson('package.json') as Record<string, Ranges | undefined>;
  return {...manifest['devDependencies'], ...manifest['dependencies']};
}

/** The first major version that a range names. */
function majorOf(range: string): string | undefined {
  return /\d+/.exec(range)?.[0];
}

// Left to itself, npm would take the newest major of an Angular package, whatever the app is on.
function rangeFor(name: string, declared: Ranges): string {
  const core = declared['@angular/core'] ?? '';
  const major = majorOf(core);
  if (!name.startsWith('@angular/')) {
    // Of several ranges, as ngx-charts has, the first is for the oldest Angular.
    const ranges = (peerDependencies as Ranges)[name]!.split(' || ');
    return ranges.at(major === majorOf(peerDependencies['@angular/core']) ? 0 : -1)!;
  }

  if (!major) {
    throw new SchematicsException(
      `package.json does not say which version of Angular to match. Install ${name}, then run this again.`,
    );
  }
  if (!componentPackages.includes(name)) return core;
  return componentPackages.map(sibling => declared[sibling]).find(Boolean) ?? `^${major}.0.0`;
}
