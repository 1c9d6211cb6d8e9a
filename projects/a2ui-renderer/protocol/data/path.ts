/** A key, or a number where a missing container is to be created as a list. */
export type Segment = string | number;

/** A place in a data model, from its root. */
export type Path = readonly Segment[];

/** A path as a message gives it. */
export interface DataPath {
  readonly absolute: boolean;
  readonly segments: Path;
}

/** How a surface reads paths. The decoder of its version chooses. */
export interface PathRules {
  /** Dots and brackets split keys, JSON text opens, and an absent number reads a map's nth entry. */
  readonly loose: boolean;
  /** Whether `/name` in a template prefers the row to the root. */
  readonly rowFirst: boolean;
}

const index = /^(?:0|[1-9]\d{0,14})$/;
const plainKey = /^[^[\]]+$/;
const keyWithIndexes = /^([^[\]]*)((?:\[\d{1,15}\])*)$/;

/** Parses a JSON Pointer whose leading slash is optional. `.` is the current row. */
export function parsePath(text: string, rules: PathRules): DataPath {
  const relative = text === '.' ? '' : text.startsWith('./') ? text.slice(2) : text;
  const segments = relative
    .split('/')
    .filter(Boolean)
    .map(key => (key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key))
    .map(key => (rules.loose ? key : (asIndex(key) ?? key)));
  return {absolute: text.startsWith('/'), segments};
}

/** The list index that a segment stands for, if any. */
export function asIndex(segment: Segment): number | undefined {
  if (typeof segment === 'number') return segment;
  return index.test(segment) ? Number(segment) : undefined;
}

/** Splits `chart.items[0]` into its steps. Gives nothing for a key that is a single step. */
export function splitKey(key: Segment): Path | undefined {
  if (typeof key === 'number' || !/[.[]/.test(key)) return undefined;
  const steps: Segment[] = [];
  for (const part of key.split('.')) {
    if (plainKey.test(part)) {
      steps.push(part);
      continue;
    }
    const [, name, indexes] = (part && keyWithIndexes.exec(part)) || [];
    if (name === undefined) return undefined;
    if (name) steps.push(name);
    for (const digits of indexes.match(/\d+/g) ?? []) steps.push(Number(digits));
  }
  return steps;
}

/** Whether `path` is `prefix` or lies below it. */
export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, i) => `${step}` === `${path[i]}`);
}

/** Whether one path is the other or lies below it. */
export function overlap(a: Path, b: Path): boolean {
  return startsWith(a, b) || startsWith(b, a);
}

/** Whether two paths name the same place. */
export function samePath(a: Path, b: Path): boolean {
  return a === b || (a.length === b.length && startsWith(a, b));
}

/** Writes a path as a JSON Pointer. */
export function toPointer(path: Path): string {
  return `/${path.map(step => `${step}`.replaceAll('~', '~0').replaceAll('/', '~1')).join('/')}`;
}
