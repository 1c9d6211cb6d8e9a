const common = `sales revenue profit profitable margin units orders order quantity discount customer customers average category
  categories subcategory subcategories breakdown department product products channel channels segment payment store stores branch
  locations region regions regional state states cities country outlier outliers unusual anomalies underperforming performance
  performing trend trends growth growing declining overview summary ranking highest lowest biggest best worst bottom most selling
  compare compared comparison versus against excluding percentage total many much month months monthly quarter quarters quarterly
  week weekly daily yearly year last this show what which please previous yesterday between january february march april august
  september october november december`;
const keyWords = common.split(/\s+/);

/** The word that an unknown one is a slip of the keys for, where that is just one. */
export function correctionFor(typed: string, nameWords: Iterable<string>): string | undefined {
  const known = [...new Set([...keyWords, ...nameWords])];
  if (!/^[a-z]{3,}$/.test(typed) || known.includes(typed)) return undefined;
  // A word and its plural are one candidate.
  const [meant, ...others] = known.filter(word => isSlipFor(typed, word)).sort();
  const plural = others.find(word => word === `${meant}s`);
  if (others.length > (plural ? 1 : 0)) return undefined;
  return plural && typed.endsWith('s') ? plural : meant;
}

/** Short words get little leeway, since "boots" is not "books" nor "Bolton" "Boston". */
function isSlipFor(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  const at = [...`${typed} `].findIndex((letter, index) => letter !== word[index]);
  const [mine, theirs] = [typed.slice(at), word.slice(at)];
  if (mine.length > 1 && mine[1] + mine[0] + mine.slice(2) === theirs) return true;
  if (mine === theirs.slice(1)) return word.length >= (keyWords.includes(word) ? 4 : 6);
  // An added letter often makes another word, as in "scales", unless it is a doubled one.
  if (mine.slice(1) === theirs) return word.length >= 6 || mine[0] === typed[at - 1];
  return word.length >= 7 && mine.slice(1) === theirs.slice(1);
}
