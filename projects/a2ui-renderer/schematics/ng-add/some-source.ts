import type {DirEntry} from '@angular-devkit/schematics';

/** Whether a file under a folder, with a matching name, holds a pattern. Tests do not count. */
export function someSource(folder: DirEntry, names: RegExp, content: RegExp): boolean {
  return (
    folder.subfiles
      .filter(name => names.test(name) && !/\.(spec|test|stories)\./.test(name))
      .some(name => content.test(folder.file(name)!.content.toString())) ||
    folder.subdirs
      .filter(name => !/^(node_modules$|dist$|\.)/.test(name))
      .some(name => someSource(folder.dir(name), names, content))
  );
}
