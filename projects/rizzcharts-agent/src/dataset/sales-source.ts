import {mkdtemp, rm} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {addDays, type Day} from '../data/days';
import type {Database} from '../data/schema';
import type {Sales} from './dataset';
import {Engine} from './engine';
import {generatedSales} from './generated/generated-sales';
import {Versions} from './versions';

type OpenSales = Sales & {readonly folder?: string};

const generatedYears = 3;

/** Answers under way may still be reading the sales that were in use before. */
const keptOpen = 3;

/** Keeps this replica's copy of the sales that are in use. */
export class SalesSource {
  readonly #versions: Versions;
  /** By version, the latest used last. */
  readonly #open = new Map<string, Promise<OpenSales>>();

  constructor(
    private readonly db: Database,
    private readonly todayInUtc: () => Day,
  ) {
    this.#versions = new Versions(db);
  }

  /** The sales in use now. Generated ones end on the user's `today`. */
  async current(today: Day = this.todayInUtc()): Promise<Sales> {
    const id = await this.#versions.currentId();
    if (id) return this.#get(id, () => this.#copy(id));

    // East of UTC it is already tomorrow.
    const lastDay = addDays(this.todayInUtc(), 1);
    const {dataset, engine} = await this.#get(lastDay, () => this.#generate(lastDay));
    return {engine, dataset: {...dataset, days: {...dataset.days, to: today}}};
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map(key => this.#close(key)));
  }

  async #get(key: string, open: () => Promise<OpenSales>): Promise<Sales> {
    const sales = this.#open.get(key) ?? open();
    this.#open.delete(key);
    this.#open.set(key, sales);
    // A failure is not kept, so that the next question tries again.
    sales.catch(() => this.#open.delete(key));
    if (this.#open.size > keptOpen) await this.#close(this.#open.keys().next().value!);
    return sales;
  }

  async #copy(id: string): Promise<OpenSales> {
    const folder = await mkdtemp(join(tmpdir(), 'rizzcharts-sales-'));
    try {
      const file = join(folder, 'sales.parquet');
      const dataset = await this.#versions.copy(id, file);
      return {dataset, folder, engine: await Engine.onFile(file)};
    } catch (error) {
      await rm(folder, {recursive: true});
      throw error;
    }
  }

  async #generate(lastDay: Day): Promise<Sales> {
    const firstDay = `${Number(this.todayInUtc().slice(0, 4)) - generatedYears}-01-01`;
    const stored = await this.db
      .updateTable('sales_in_use')
      .set(eb => ({generated_from: eb.fn.coalesce('generated_from', eb.val(firstDay))}))
      .returning('generated_from')
      .executeTakeFirstOrThrow();
    return generatedSales(stored.generated_from!, lastDay);
  }

  async #close(key: string): Promise<void> {
    const opening = this.#open.get(key);
    this.#open.delete(key);
    const sales = await opening?.catch(() => undefined);
    sales?.engine.close();
    if (sales?.folder) await rm(sales.folder, {recursive: true, force: true});
  }
}
