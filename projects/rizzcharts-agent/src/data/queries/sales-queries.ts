import {lengthOf, monthOf, reachesBack, split, wholeMonth, yearBefore} from '../days';
import type {Day, DayRange} from '../days';
import type {Database} from '../schema';
import type {
  CategoryBreakdown,
  Coverage,
  Figures,
  Grouping,
  GroupSales,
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
import {groupBy, readContents, resolveScope, type Contents, type Scope} from './scope';
import {sumSales} from './sum-sales';

/** The name for sales without a sub-category, city or state, where other sales have one. */
const UNSPECIFIED = 'Unspecified';

/**
 * The questions that the agent can ask of the sales. Answers are plain JSON, with money in whole
 * cents. An unknown name, or a period without data, throws a `SalesQueryError`.
 */
export class SalesQueries {
  constructor(
    private readonly db: Database,
    private readonly contents?: Contents,
  ) {}

  /** Queries that read the names just once. Keep them for one answer: an import may follow. */
  async forOneAnswer(): Promise<SalesQueries> {
    return new SalesQueries(this.db, await readContents(this.db));
  }

  /** The days, regions, categories and stores that have sales. */
  async coverage(): Promise<Coverage> {
    return (await this.scopeOf({})).coverage;
  }

  /** Sales by category and sub-category. */
  async categories(filter: SalesFilter = {}): Promise<CategoryBreakdown> {
    return this.byCategory(await this.scopeOf(filter));
  }

  /** Sales by month, or by the step `around` a day, against the same days a year earlier. */
  async trend(filter: SalesFilter = {}, around?: (day: Day) => DayRange): Promise<Trend> {
    return this.overTime(await this.scopeOf(filter), around);
  }

  /** The groups with sales in the period or a year earlier, largest first. */
  async groups(filter: SalesFilter, by: Grouping): Promise<GroupSales[]> {
    const scope = await this.scopeOf(filter);
    const before = yearBefore(scope.period);
    const ofProducts = by === 'category' || by === 'subcategory';
    const [current, previous] = await Promise.all(
      [scope.period, before].map(period =>
        sumSales(this.db, {...scope, period}, ofProducts ? 'product_id' : 'store_id'),
      ),
    );
    const {firstDay} = scope.coverage;
    const members = ofProducts
      ? scope.products.map(product => ({id: product.id, name: product[by], firstDay}))
      : scope.stores.map(store =>
          by === 'store' ? store : {id: store.id, name: store[by], firstDay},
        );
    const sold = members
      .filter(({id}) => current.has(id) || previous.has(id))
      .map(member => ({...member, cents: current.get(member.id) ?? 0}));
    return sharesOf(sold, ({name}) => name ?? UNSPECIFIED).map(([share, group]) => ({
      ...share,
      ...(reachesBack(group[0].firstDay, before) &&
        yearOnYear(share.cents, totalOf(group.map(({id}) => ({cents: previous.get(id) ?? 0}))))),
    }));
  }

  /** Sales by store, with outliers. A store's verdict is the same whichever region is asked for. */
  async stores(filter: SalesFilter = {}): Promise<StoreBreakdown> {
    return this.byStore(await this.scopeOf(filter));
  }

  /** One store's sales, rank, baseline, categories and months. */
  async store(storeId: number, filter: SalesFilter = {}): Promise<StoreDetail> {
    const scope = await this.scopeOf({...filter, storeId});
    const [trend, {categories}, {stores, comparison}] = await Promise.all([
      this.overTime(scope),
      this.byCategory(scope),
      this.byStore({...scope, stores: scope.coverage.stores}),
    ]);
    const index = stores.findIndex(store => store.id === storeId);
    const standing = {store: stores[index], rank: index + 1, storeCount: stores.length};
    return {...trend, categories, ...standing, ...(comparison && {comparison})};
  }

  /** The total against the year before, with its months, categories and stores. */
  async overview(filter: SalesFilter = {}): Promise<Overview> {
    const scope = await this.scopeOf(filter);
    const [trend, categories, stores] = await Promise.all([
      this.overTime(scope),
      this.byCategory(scope),
      this.byStore(scope),
    ]);
    return {...trend, ...categories, ...stores};
  }

  private async scopeOf(filter: SalesFilter): Promise<Scope> {
    return resolveScope(this.contents ?? (await readContents(this.db)), filter);
  }

  private async byCategory(scope: Scope): Promise<CategoryBreakdown> {
    const totals = await sumSales(this.db, scope, 'product_id');
    const sold = scope.products
      .filter(product => totals.has(product.id))
      .map(product => ({...product, cents: totals.get(product.id) ?? 0}));
    const categories = sharesOf(sold, product => product.category).map(([share, products]) => ({
      ...share,
      subcategories: products.some(product => product.subcategory)
        ? sharesOf(products, product => product.subcategory ?? UNSPECIFIED).map(([part]) => part)
        : [],
    }));
    return {...figures(scope, sold), categories};
  }

  private async overTime(
    scope: Scope,
    around: (day: Day) => DayRange = wholeMonth,
  ): Promise<Trend> {
    const {period, coverage} = scope;
    const grain = lengthOf(around(period.from)) < 28 ? 'day' : 'month';
    const [current, previous] = await Promise.all([
      sumSales(this.db, scope, grain),
      sumSales(this.db, {...scope, period: yearBefore(period)}, grain),
    ]);
    const within = (sums: Map<string, number>, days: DayRange): number =>
      split(days, grain === 'day' ? day => ({from: day, to: day}) : wholeMonth)
        .map(({from}) => sums.get(grain === 'day' ? from : monthOf(from)) ?? 0)
        .reduce((sum, cents) => sum + cents);
    const steps = split(period, around).map(days => {
      const cents = within(current, days);
      const before = yearBefore(days);
      return {
        days,
        cents,
        partial: lengthOf(days) < lengthOf(around(days.from)),
        ...(reachesBack(coverage.firstDay, before) && yearOnYear(cents, within(previous, before))),
      };
    });
    const whole = figures(scope, steps);
    const previousCents = [...previous.values()].reduce((sum, cents) => sum + cents, 0);
    const comparable = reachesBack(coverage.firstDay, yearBefore(period));
    return {...whole, ...(comparable && yearOnYear(whole.totalCents, previousCents)), steps};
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
