import {mostRanked, type Query} from '../reports/query';
import type {DataToolName} from '../turn/data-tools';
import type {Meaning, Says} from './scanner';

/** A tool, with what it takes beside the filters. */
export interface View {
  readonly tool: DataToolName;
  readonly options?: Pick<Query, 'step' | 'by' | 'order' | 'measure' | 'limit'>;
}

/** What else a question says that bears on its view. */
export interface ViewSetting {
  readonly place?: Meaning['place'];
  readonly product?: Meaning['product'];
}

/** The view that a question asks for, if it asks for one; `several` if no one view answers it. */
export function askedView(
  meanings: readonly Meaning[],
  says: Says,
  {place, product}: ViewSetting,
): View | 'several' | undefined {
  const [step, otherStep] = new Set(meanings.flatMap(meaning => meaning.step ?? []));
  const [count, otherCount] = new Set(meanings.flatMap(meaning => meaning.count ?? []));
  const groups = new Set(meanings.flatMap(meaning => meaning.by ?? []));
  const ranks = says('top', 'bottom') || count !== undefined;
  const grows = says('yearOnYear', 'growth', 'decline');
  const overTime = says('overTime') || step !== undefined;
  const ofStores = says('stores') && !place?.store;
  if (ofStores && ranks) groups.add('store');
  if (groups.has('subcategory')) groups.delete('category');
  // "Electronics category sales by month" names a category, and asks for no breakdown.
  if (product && (groups.size > 1 || overTime || says('outliers'))) groups.delete('category');
  const [by, otherGroup] = groups;
  if (otherStep || otherGroup || otherCount || count === 0 || count > mostRanked) return 'several';
  if (says('average') && !step && (!by || ranks)) return 'several';

  if (says('outliers', 'map')) {
    const isPlain = !overTime && (by ?? 'store') === 'store' && (says('outliers') || !ranks);
    return isPlain ? {tool: 'get_store_sales'} : 'several';
  }
  if (overTime) return by ? 'several' : {tool: 'get_revenue_trend', options: {step}};

  const bothEnds = says('top') && says('bottom') && !isOneEnd(meanings);
  const listsAll = (by: Query['by']): boolean =>
    bothEnds || (says('allStores') && by === 'store' && !count);
  const order = says('bottom', 'decline') && !bothEnds ? 'bottom' : ranks ? 'top' : undefined;
  const ranking = (by: Query['by']): View => ({
    tool: 'get_ranking',
    options: {
      by,
      order,
      // "Top stores vs last year" ranks by revenue, and its table has the change.
      measure: says('growth', 'decline') || (grows && !ranks) ? 'growth' : undefined,
      limit: listsAll(by) ? mostRanked : count,
    },
  });
  if (by === 'category' || by === 'subcategory') {
    const isBreakdown = !says('bottom', 'growth', 'decline', 'average') && count === undefined;
    const showsThem = by === 'category' || product?.category;
    if (isBreakdown && showsThem) return {tool: 'get_sales_data'};
    return ranking(product ? 'subcategory' : by);
  }
  if (by) return place?.store && by !== 'store' ? 'several' : ranking(by);
  const listsStores =
    (ofStores && !says('overview', 'total')) ||
    (says('allStores') && !grows && !says('overview', 'total', 'parts'));
  if (listsStores) return ranking('store');
  if (says('share') && !grows) return {tool: place && !product ? 'get_overview' : 'get_sales_data'};
  if (says('parts')) return {tool: 'get_sales_data'};
  if (ranks && !says('overview')) return ranking(undefined);
  if (grows) return {tool: 'get_revenue_trend'};
  return says('overview') ? {tool: 'get_overview'} : undefined;
}

/** "Top 3 worst" and "ワーストランキング" name one end of a ranking; "best and worst" names both. */
function isOneEnd(meanings: readonly Meaning[]): boolean {
  const words = meanings.filter(meaning => meaning.count === undefined);
  const at = (concept: string): number => words.findIndex(meaning => meaning.concept === concept);
  return Math.abs(at('top') - at('bottom')) === 1;
}
