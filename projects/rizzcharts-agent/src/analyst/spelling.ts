import type {Phrase} from './scanner';

const keyWords = `sales revenue category categories subcategory subcategories breakdown department
  store stores locations region regions regional outlier outliers unusual anomalies underperforming
  performance performing trend trends growth overview summary ranking highest lowest worst bottom
  compare compared comparison versus average percentage total month months monthly quarter quarters
  quarterly weekly yearly year last show what which please previous yesterday between january
  february march april august september october november december`.split(/\s+/);

/**
 * The word that each unknown one is a slip of the keys for, where that is just one. Short words get
 * little leeway, since "boots" is not "books" nor "Bolton" "Boston".
 */
export function correctionsFor(
  unknown: readonly string[],
  names: readonly Phrase[],
): Map<string, string> {
  const nameWords = names.flatMap(({pattern}) => String(pattern).match(/[a-z]{4,}/g) ?? []);
  const known = [...new Set([...keyWords, ...nameWords])];
  return new Map(
    unknown.flatMap((typed): [string, string][] => {
      if (!/^[a-z]+$/.test(typed) || known.includes(typed)) return [];
      // A word and its plural are one candidate.
      const [meant, ...others] = known.filter(word => isSlipFor(typed, word)).sort();
      return meant && others.every(word => word === `${meant}s`) ? [[typed, meant]] : [];
    }),
  );
}

/** Two letters swapped, one dropped or added in a longer word, or one wrong in a long word. */
function isSlipFor(typed: string, word: string): boolean {
  const at = [...`${typed} `].findIndex((letter, index) => letter !== word[index]);
  const [mine, theirs] = [typed.slice(at), word.slice(at)];
  if (at === 0) return false;
  if (mine.length > 1 && mine[1] + mine[0] + mine.slice(2) === theirs) return true;
  if (word.length >= 6 && (mine === theirs.slice(1) || mine.slice(1) === theirs)) return true;
  return word.length >= 7 && mine.slice(1) === theirs.slice(1);
}
