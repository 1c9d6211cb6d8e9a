import {
  ContentContainerComponentHarness,
  HarnessPredicate,
  parallel,
  type ComponentHarness,
  type ComponentHarnessConstructor,
} from '@angular/cdk/testing';
import {MatCheckboxHarness} from '@angular/material/checkbox/testing';
import {MatDialogHarness} from '@angular/material/dialog/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {MatSliderThumbHarness} from '@angular/material/slider/testing';
import {MatTabHarness} from '@angular/material/tabs/testing';
import {A2uiButtonHarness} from './button-harness';
import {A2uiChoiceHarness} from './choice-harness';
import {findNamed} from './find-named';
import {
  A2uiDateRangeHarness,
  A2uiFileUploadHarness,
  A2uiNumberFieldHarness,
  A2uiOptionsHarness,
} from './input-harnesses';
import {A2uiTableHarness} from './table-harness';
import {textsOf} from './texts-of';

/** The content of a tab, a step or a section stays in the page once it has been opened. */
const shown = `:not(mat-tab-body[aria-hidden="true"] *):not(a2ui-stepper [hidden] *):not(a2ui-accordion [inert] *)`;

/**
 * Finds what a user sees in a surface or in its dialog, by the names that a user sees. Where several
 * have a name it gives the first; `getAllHarnesses` gives the rest.
 */
export abstract class A2uiContentHarness extends ContentContainerComponentHarness {
  /** What each Text shows, in order. A Button's label is a Text too. */
  getTexts(): Promise<string[]> {
    return this.textsOf('a2ui-text');
  }

  /** The messages of the failed checks that are on show. */
  getCheckMessages(): Promise<string[]> {
    return this.textsOf(
      'mat-error',
      'a2ui-field-messages .error',
      '.a2ui-button-error',
      'a2ui-cell-editor .error',
    );
  }

  /** The state of each placeholder: its component is on its way, or cannot be shown. */
  async getPlaceholders(): Promise<('pending' | 'failed')[]> {
    const placeholders = await this.locatorForAll(`a2ui-placeholder${shown}`)();
    const states = await parallel(() => placeholders.map(item => item.getAttribute('data-state')));
    return states as ('pending' | 'failed')[];
  }

  /** The button with this name. */
  getButton(name: string | RegExp): Promise<A2uiButtonHarness> {
    return this.find('button', name, A2uiButtonHarness, button => button.getName());
  }

  /** The TextField, or the date or time part of a DateTimeInput, with this label. */
  getField(label: string | RegExp): Promise<MatInputHarness> {
    return this.find('field', label, MatInputHarness, field => field.getLabel());
  }

  /** The CheckBox with this label. */
  getCheckBox(label: string | RegExp): Promise<MatCheckboxHarness> {
    const nameOf = async (box: MatCheckboxHarness): Promise<string | null> =>
      (await box.getAriaLabel()) || box.getLabelText();
    return this.find('checkbox', label, MatCheckboxHarness, nameOf);
  }

  /** The ChoicePicker with this label. */
  getChoices(label: string | RegExp): Promise<A2uiChoiceHarness> {
    return this.find('set of choices', label, A2uiChoiceHarness, choices => choices.getName());
  }

  /** The thumb of the Slider with this label. */
  getSlider(label: string | RegExp): Promise<MatSliderThumbHarness> {
    return this.find('slider', label, MatSliderThumbHarness, ariaLabelOf);
  }

  /** The Table with this title. One without a title is named "Table". */
  getTable(title: string | RegExp): Promise<A2uiTableHarness> {
    return this.find('table', title, A2uiTableHarness, table => table.getName());
  }

  /** The NumberField with this label. */
  getNumberField(label: string | RegExp): Promise<A2uiNumberFieldHarness> {
    return this.find('number field', label, A2uiNumberFieldHarness, input => input.getName());
  }

  /** The Select or Autocomplete with this label. */
  getOptions(label: string | RegExp): Promise<A2uiOptionsHarness> {
    return this.find('list of options', label, A2uiOptionsHarness, input => input.getName());
  }

  /** The DateRange with this label. */
  getDateRange(label: string | RegExp): Promise<A2uiDateRangeHarness> {
    return this.find('date range', label, A2uiDateRangeHarness, input => input.getName());
  }

  /** The FileUpload with this label. */
  getFileUpload(label: string | RegExp): Promise<A2uiFileUploadHarness> {
    return this.find('file upload', label, A2uiFileUploadHarness, input => input.getName());
  }

  /** The tab with this title. */
  getTab(title: string | RegExp): Promise<MatTabHarness> {
    return this.find('tab', title, MatTabHarness, tab => tab.getLabel());
  }

  /** The topmost dialog that a Modal has open in the page, or `null`. */
  async getDialog(): Promise<A2uiDialogHarness | null> {
    const dialogs = await this.documentRootLocatorFactory().locatorForAll(A2uiDialogHarness)();
    return dialogs.at(-1) ?? null;
  }

  private async textsOf(...selectors: string[]): Promise<string[]> {
    const elements = await this.locatorForAll(selectors.map(part => part + shown).join())();
    return textsOf(elements);
  }

  private async find<Harness extends ComponentHarness>(
    kind: string,
    name: string | RegExp,
    type: ComponentHarnessConstructor<Harness>,
    nameOf: (harness: Harness) => Promise<string | null>,
  ): Promise<Harness> {
    const onShow = await this.getAllHarnesses(new HarnessPredicate(type, {selector: shown}));
    return findNamed(kind, name, onShow, nameOf);
  }
}

/** The dialog of a Modal. */
export class A2uiDialogHarness extends A2uiContentHarness {
  static hostSelector = '.a2ui-modal-panel';

  private readonly dialog = this.locatorFor(MatDialogHarness);

  /** The name that a screen reader gives it. */
  async getName(): Promise<string | null> {
    return (await this.dialog()).getAriaLabel();
  }

  /** Presses Escape. */
  async close(): Promise<void> {
    return (await this.dialog()).close();
  }
}

async function ariaLabelOf(harness: ComponentHarness): Promise<string | null> {
  return (await harness.host()).getAttribute('aria-label');
}
