import type {Figures, SalesFilter, Trend} from '../data';
import type {Headline} from './report';
import type {ReportScope} from './reporter';

/** The total, with its change from a year earlier. */
export function revenueHeadline(
  {totalCents, change}: Trend,
  {words, format}: ReportScope,
): Headline {
  return {
    label: words.labels.revenue,
    value: format.shortMoney(totalCents),
    note: change === undefined ? '' : words.yearOnYear(format.change(change)),
  };
}

/** The total and its change from a year earlier, as the sentence that opens a summary. */
export function revenueSentence(
  {totalCents, previousCents, change}: Trend,
  {scope, words, format}: ReportScope,
): string {
  const total = format.money(totalCents);
  return change === undefined
    ? words.revenueAlone(scope, total)
    : words.revenueCompared(scope, total, format.movement(change), format.money(previousCents!));
}

/** What part of all categories' sales, and of all stores', a narrowed total is. */
export async function shareSentences(
  {totalCents}: Figures,
  {sales, filter, words, format}: ReportScope,
): Promise<string[]> {
  const {category, subcategory, ...allCategories} = filter;
  const {region, state, city, storeId, ...allStores} = filter;
  const sentence = async (
    wider: SalesFilter,
    say: (percent: string) => string,
  ): Promise<string> => {
    const whole = (await sales.categories(wider)).totalCents;
    return whole > 0 ? say(format.percent(totalCents / whole)) : '';
  };
  return Promise.all([
    (category ?? subcategory) ? sentence(allCategories, words.shareOfCategories) : '',
    (region ?? state ?? city ?? storeId) ? sentence(allStores, words.shareOfStores) : '',
  ]);
}
