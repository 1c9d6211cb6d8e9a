import {lengthOf, monthOf, reachesBack, splitByMonth, wholeMonth, yearBefore} from '../days';
import type {Database} from '../schema';
import type {
  CategoryBreakdown,
  Coverage,
  Figures,
  Overview,
  SalesFilter,
  Share,
  StoreBreakdown,
  StoreDetail,
  StoreSales,
  Trend,
  YearOnYear,
} from './figures';
import {judgeStores, referenceFor} from './outliers';
import {groupBy, resolveScope, type Scope} from './scope';
import {sumSales} from './sum-sales';

/** The name for sales without a sub-category, in a category whose other sales have one. */
const NO_SUBCATEGORY = 'Unspecified';

/**
 * The questions that the agent can ask of the sales. Answers are plain JSON, with money in whole
 * cents. An unknown name, or a period without data, throws a `SalesQueryError`.
 */
export class SalesQueries {
  constructor(private readonly db: Database) {}

  /** The days, regions, categories and stores that have sales. */
  async coverage(): Promise<Coverage> {
    return (await resolveScope(this.db, {})).coverage;
  }

  /** Sales by category and sub-category. */
  async categories(filter: SalesFilter = {}): Promise<CategoryBreakdown> {
    return this.byCategory(await resolveScope(this.db, filter));
  }

  /** Sales by month, against the same days a year earlier. */
  async trend(filter: SalesFilter = {}): Promise<Trend> {
    return this.byMonth(await resolveScope(this.db, filter));
  }

  /** Sales by store, with outliers. A store's verdict is the same whichever region is asked for. */
  async stores(filter: SalesFilter = {}): Promise<StoreBreakdown> {
    return this.byStore(await resolveScope(this.db, filter));
  }

  /** One store's sales, rank, baseline, categories and months. */
  async store(storeId: number, filter: SalesFilter = {}): Promise<StoreDetail> {
    const scope = await resolveScope(this.db, {...filter, storeId});
    const [trend, {categories}, {stores, comparison}] = await Promise.all([
      this.byMonth(scope),
      this.byCategory(scope),
      this.byStore({...scope, stores: scope.coverage.stores}),
    ]);
    const index = stores.findIndex(store => store.id === storeId);
    const standing = {store: stores[index], rank: index + 1, storeCount: stores.length};
    return {...trend, categories, ...standing, ...(comparison && {comparison})};
  }

  /** The total against the year before, with its months, categories, regions and stores. */
  async overview(filter: SalesFilter = {}): Promise<Overview> {
    const scope = await resolveScope(this.db, filter);
    const [trend, categories, stores] = await Promise.all([
      this.byMonth(scope),
      this.byCategory(scope),
      this.byStore(scope),
    ]);
    const regions = sharesOf(stores.stores, store => store.region).map(([share]) => share);
    return {...trend, ...categories, ...stores, regions};
  }

  private async byCategory(scope: Scope): Promise<CategoryBreakdown> {
    const totals = await sumSales(this.db, scope, 'product_id');
    const sold = scope.products
      .filter(product => totals.has(product.id))
      .map(product => ({...product, cents: totals.get(product.id) ?? 0}));
    const categories = sharesOf(sold, product => product.category).map(([share, products]) => ({
      ...share,
      subcategories: products.some(product => product.subcategory)
        ? sharesOf(products, product => product.subcategory ?? NO_SUBCATEGORY).map(([part]) => part)
        : [],
    }));
    return {...figures(scope, sold), categories};
  }

  private async byMonth(scope: Scope): Promise<Trend> {
    const {period, coverage} = scope;
    const [current, previous] = await Promise.all([
      sumSales(this.db, scope, 'month'),
      sumSales(this.db, {...scope, period: yearBefore(period)}, 'month'),
    ]);
    const months = splitByMonth(period).map(days => {
      const month = monthOf(days.from);
      const cents = current.get(month) ?? 0;
      const before = yearBefore(days);
      return {
        month,
        cents,
        partial: lengthOf(days) < lengthOf(wholeMonth(days.from)),
        ...(reachesBack(coverage.firstDay, before) &&
          yearOnYear(cents, previous.get(monthOf(before.from)) ?? 0)),
      };
    });
    const whole = figures(scope, months);
    const previousCents = [...previous.values()].reduce((sum, cents) => sum + cents, 0);
    const comparable = reachesBack(coverage.firstDay, yearBefore(period));
    return {...whole, ...(comparable && yearOnYear(whole.totalCents, previousCents)), months};
  }

  private async byStore(scope: Scope): Promise<StoreBreakdown> {
    const {period, coverage, productIds} = scope;
    const earlier = referenceFor(period, coverage.firstDay);
    const [totals, referenceTotals] = await Promise.all([
      sumSales(this.db, {period, productIds}, 'store_id'),
      earlier && sumSales(this.db, {period: earlier.reference, productIds}, 'store_id'),
    ]);
    const all = coverage.stores.map(store => ({...store, cents: totals.get(store.id) ?? 0}));
    const judged =
      earlier && referenceTotals && judgeStores(all, referenceTotals, earlier.reference);
    const comparison = judged && {
      ...earlier,
      typicalChange: (judged.typicalRatio * lengthOf(earlier.reference)) / lengthOf(period) - 1,
      storeCount: judged.storeCount,
    };

    const wanted = new Set(scope.stores.map(store => store.id));
    const stores: StoreSales[] = (judged?.stores ?? all)
      .filter(store => wanted.has(store.id))
      .sort((a, b) => b.cents - a.cents);
    const oddness = (store: StoreSales): number => Math.abs(store.baseline?.score ?? 0);
    const outliers = stores.filter(store => store.outlier).sort((a, b) => oddness(b) - oddness(a));
    return {...figures(scope, stores), stores, outliers, ...(comparison && {comparison})};
  }
}

interface Amount {
  readonly cents: number;
}

function totalOf(parts: readonly Amount[]): number {
  return parts.reduce((sum, part) => sum + part.cents, 0);
}

function figures({period, coverage}: Scope, parts: readonly Amount[]): Figures {
  const {currency, generated} = coverage;
  return {period, currency, generated, totalCents: totalOf(parts)};
}

function yearOnYear(cents: number, previousCents: number): YearOnYear {
  return {previousCents, ...(previousCents > 0 && {change: cents / previousCents - 1})};
}

/** Groups amounts by name, largest first, and gives each group's share beside its members. */
function sharesOf<T extends Amount>(
  parts: readonly T[],
  nameOf: (part: T) => string,
): [Share, T[]][] {
  const total = totalOf(parts);
  return [...groupBy(parts, nameOf)]
    .map(([name, members]): [Share, T[]] => {
      const cents = totalOf(members);
      return [{name, cents, share: total > 0 ? cents / total : 0}, members];
    })
    .sort(([a], [b]) => b.cents - a.cents);
}
