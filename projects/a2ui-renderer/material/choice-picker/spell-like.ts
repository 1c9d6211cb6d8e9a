import type {Json} from 'a2ui-renderer/protocol';

/**
 * The picks in the type of the agent's value, such as `"a"` or `[1]`. Gives nothing where that is
 * a list of strings already, or cannot hold them exactly.
 */
export function spellLike(
  given: Json | undefined,
  picks: readonly string[],
  isExclusive: boolean,
): Json | undefined {
  if (Array.isArray(given)) {
    const type = typeof given[0];
    if (type === 'string' || given.some(item => typeof item !== type)) return undefined;
    const items = picks.map(pick => spellAs(type, pick));
    return items.every(item => item !== undefined) ? items : undefined;
  }
  const isListAsText = typeof given === 'string' && /^\s*\[/.test(given);
  return isExclusive && picks.length && !isListAsText ? spellAs(typeof given, picks[0]) : undefined;
}

function spellAs(type: string, pick: string): Json | undefined {
  if (type === 'string') return pick;
  const value = type === 'number' ? Number(pick) : pick === 'true';
  const isExact = typeof value === type && Number.isFinite(+value) && `${value}` === pick;
  return isExact ? value : undefined;
}
