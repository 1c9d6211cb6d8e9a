import {ComponentHarness, parallel, type TestElement} from '@angular/cdk/testing';
import {A2uiButtonHarness} from './button-harness';
import {findNamed} from './find-named';
import {textsOf} from './texts-of';

const dataCells = 'td:not(.select, .actions)';

/** A Table. It sees the rows of the page that is on show. */
export class A2uiTableHarness extends ComponentHarness {
  static hostSelector = 'a2ui-table';

  private readonly headers = this.locatorForAll('th.mat-sort-header');

  /** The name that a screen reader gives it. */
  async getName(): Promise<string | null> {
    const title = await this.locatorForOptional('.title')();
    const table = await this.locatorForOptional('table')();
    return (table ? table.getAttribute('aria-label') : title?.text()) ?? null;
  }

  /** The columns' labels. */
  async getColumns(): Promise<string[]> {
    return textsOf(await this.headers());
  }

  getRows(): Promise<A2uiTableRowHarness[]> {
    return this.locatorForAll(A2uiTableRowHarness)();
  }

  /** The first row with a cell that shows this text. */
  async getRow(text: string | RegExp): Promise<A2uiTableRowHarness> {
    const [rows, cells] = [await this.getRows(), await this.getCells()];
    const named = rows.flatMap((row, index) => cells[index].map(cell => ({row, cell})));
    return (await findNamed('cell', text, named, async ({cell}) => cell)).row;
  }

  /** What each cell of each row shows. */
  async getCells(): Promise<string[][]> {
    const rows = await this.getRows();
    return parallel(() => rows.map(row => row.getCells()));
  }

  /** The label of the totals, then each sum. */
  async getTotals(): Promise<string[]> {
    return textsOf(await this.locatorForAll('.total-label, .sum')());
  }

  /** Clicks a column's header. */
  async sortBy(column: string | RegExp): Promise<void> {
    return (await findNamed('column', column, await this.headers(), cell => cell.text())).click();
  }

  /** Types into the filter. */
  async filter(text: string): Promise<void> {
    return setValue(await this.locatorFor('.filter input')(), text);
  }

  /** Clicks the checkbox that selects all rows, or none. */
  async toggleAll(): Promise<void> {
    return (await this.locatorFor('th.select input')()).click();
  }

  /** Which rows are on show, such as "1–10 of 25", or `null` if there is only one page. */
  async getRange(): Promise<string | null> {
    return (await this.locatorForOptional('.mat-mdc-paginator-range-label')())?.text() ?? null;
  }

  async nextPage(): Promise<void> {
    return (await this.locatorFor('.mat-mdc-paginator-navigation-next')()).click();
  }

  async previousPage(): Promise<void> {
    return (await this.locatorFor('.mat-mdc-paginator-navigation-previous')()).click();
  }
}

/** A row of a Table. */
export class A2uiTableRowHarness extends ComponentHarness {
  static hostSelector = 'a2ui-table tr[mat-row]';

  private readonly cells = this.locatorForAll(CellHarness);
  private readonly selector = this.locatorFor('.select input');

  /** What each cell shows. A checkbox gives "true" or "false", and a list of options its value. */
  async getCells(): Promise<string[]> {
    const cells = await this.cells();
    return parallel(() => cells.map(cell => cell.getText()));
  }

  /** Edits a cell: with text, with a date in ISO 8601, with an option's value, or with a tick. */
  async setCell(column: string | RegExp, value: string | boolean): Promise<void> {
    const cell = await findNamed('column', column, await this.cells(), cell => cell.getColumn());
    return cell.set(value);
  }

  /** The messages of the invalid cells. */
  async getErrors(): Promise<string[]> {
    return textsOf(await this.locatorForAll('a2ui-cell-editor .error')());
  }

  async isSelected(): Promise<boolean> {
    return (await this.selector()).getProperty<boolean>('checked');
  }

  /** Clicks the row's checkbox or radio button. */
  async toggle(): Promise<void> {
    return (await this.selector()).click();
  }

  /** Fires the table's `action`. */
  async pick(): Promise<void> {
    return (await this.locatorFor('td > button, .actions > div > button')()).click();
  }

  /** The row action with this name. */
  async getButton(name: string | RegExp): Promise<A2uiButtonHarness> {
    const buttons = await this.locatorForAll(A2uiButtonHarness)();
    return findNamed('button', name, buttons, button => button.getName());
  }
}

class CellHarness extends ComponentHarness {
  static hostSelector = dataCells;

  private readonly control = this.locatorForOptional('input, select');

  async getColumn(): Promise<string | null> {
    return (await this.host()).getAttribute('data-label');
  }

  async getText(): Promise<string> {
    const control = await this.control();
    if (!control) return (await this.host()).text();
    const isTick = (await control.getAttribute('type')) === 'checkbox';
    return `${await control.getProperty(isTick ? 'checked' : 'value')}`;
  }

  async set(value: string | boolean): Promise<void> {
    const control = await this.control();
    if (!control) throw new Error(`The column "${await this.getColumn()}" cannot be edited.`);
    if (typeof value === 'string') return setValue(control, value);
    if (value !== (await control.getProperty('checked'))) await control.click();
  }
}

async function setValue(control: TestElement, value: string): Promise<void> {
  await control.focus();
  await control.setInputValue(value);
  await control.dispatchEvent((await control.matchesSelector('select')) ? 'change' : 'input');
}
