import {parsePath, type DataPath, type PathRules} from '../data/path';
import {checkName} from '../data/size';
import {quote, type Warn} from '../problem';

/** Reads a path of a message. A `~` that starts no escape is taken as it is, with a warning. */
export function decodePath(text: string, rules: PathRules, warn: Warn): DataPath {
  if (/~(?![01])/.test(checkName(text)))
    warn(`In the path ${quote(text)}, "~" must be written as "~0".`);
  return parsePath(text, rules);
}
