import {isContainer, toData, toJson, type Data} from './data';
import {DataModel, tolerate} from './data-model';
import type {Tracker} from './locate';
import {asIndex, splitKey, type Path} from './path';

/** A key with more steps than this is only a key. */
const mostSteps = 16;

/** What each map's flat keys spell, if it has any, as of a number of changes to its model. */
const spelledByMap = /* @__PURE__ */ new WeakMap<object, {at: number; spelled?: DataModel}>();

/**
 * Looks for an absent path among keys such as `chart.items[0].label`, in the maps on its way from
 * the step `from` on. The data stays as the agent wrote it, so a write goes to the flat key.
 */
export function findInFlatKeys(
  model: DataModel,
  path: Path,
  from: number,
  isAgentWrite: boolean,
  tracker?: Tracker,
): {path: Path; value: Data | undefined} | undefined {
  for (let depth = Math.min(path.length - 1, model.limits.depth); depth >= from; depth--) {
    const map = model.containerAt(path, depth);
    // A real list replaces whatever flat keys spelled in its place.
    if (Array.isArray(map)) break;
    if (!map) continue;
    const home = path.slice(0, depth);
    tracker?.shape(home);
    const steps = path.slice(depth).flatMap(step => splitKey(step) ?? step);
    if (steps.length > mostSteps) break;

    for (let length = 2; length <= steps.length; length++) {
      const start = steps.slice(0, length);
      const key = [flatKey(start), start.join('.')].find(key => map.has(key));
      if (key === undefined) continue;
      const place = [...home, key, ...steps.slice(length)];
      return {path: place, value: model.get(place)};
    }

    const spelled = spelledBy(map, model, isAgentWrite);
    if (!spelled) continue;
    const value = spelled.get(steps);
    if (isContainer(value) && !isAgentWrite) {
      tracker?.value(home);
      return {path, value};
    }
    // A new field or item joins its flat siblings, which a real parent would hide.
    const joins = steps.some((_, index) => {
      const parent = spelled.get(steps.slice(0, index + 1));
      return isAgentWrite ? Array.isArray(parent) : isContainer(parent);
    });
    if (joins) return {path: [...home, flatKey(steps)], value: undefined};
  }
  return undefined;
}

function flatKey([first, ...rest]: Path): string {
  return (
    first + rest.map(step => (asIndex(step) === undefined ? `.${step}` : `[${step}]`)).join('')
  );
}

/** A batch may have thousands of writes, for which an earlier reading is good enough. */
function spelledBy(
  map: Map<string, Data>,
  {changes, rules, limits}: DataModel,
  mayBeOld: boolean,
): DataModel | undefined {
  const known = spelledByMap.get(map);
  if (known && (mayBeOld || known.at === changes)) return known.spelled;
  let spelled: DataModel | undefined;
  map.forEach((value, key) => {
    const steps = splitKey(key);
    if (!steps || steps.length > mostSteps) return;
    tolerate(() => (spelled ??= new DataModel(rules, limits)).set(steps, toData(toJson(value))));
  });
  spelledByMap.set(map, {at: changes, spelled});
  return spelled;
}
