import {ComponentHarness, parallel, type EventData} from '@angular/cdk/testing';
import {MatAutocompleteHarness} from '@angular/material/autocomplete/testing';
import type {MatOptionHarness} from '@angular/material/core/testing';
import {MatFormFieldHarness} from '@angular/material/form-field/testing';
import {MatInputHarness} from '@angular/material/input/testing';
import {MatSelectHarness} from '@angular/material/select/testing';
import {findNamed} from './find-named';
import {textsOf} from './texts-of';

/** A business input that is one text box. */
export abstract class A2uiTypedInputHarness extends ComponentHarness {
  protected readonly field = this.locatorFor(MatFormFieldHarness);
  protected readonly box = this.locatorFor(MatInputHarness);

  /** Its label. */
  async getName(): Promise<string | null> {
    return (await this.field()).getLabel();
  }

  /** What it shows. */
  async getText(): Promise<string> {
    return (await this.box()).getValue();
  }

  /** Replaces the text by typing, and leaves the box. */
  async setText(text: string): Promise<void> {
    const box = await this.box();
    await box.setValue(text);
    await box.blur();
  }

  async isDisabled(): Promise<boolean> {
    return (await this.field()).isDisabled();
  }
}

/** A NumberField. */
export class A2uiNumberFieldHarness extends A2uiTypedInputHarness {
  static hostSelector = 'a2ui-number-field';

  /** The currency's symbol or the percent sign. */
  async getUnit(): Promise<string> {
    const field = await this.field();
    return (await field.getPrefixText()) || field.getSuffixText();
  }
}

/** A DateRange. */
export class A2uiDateRangeHarness extends A2uiTypedInputHarness {
  static hostSelector = 'a2ui-date-range';

  private readonly presets = this.locatorForAll('.presets button');

  /** The labels of the presets. */
  async getPresets(): Promise<string[]> {
    return textsOf(await this.presets());
  }

  async clickPreset(label: string | RegExp): Promise<void> {
    return (await findNamed('preset', label, await this.presets(), one => one.text())).click();
  }
}

/** A Select or an Autocomplete. */
export class A2uiOptionsHarness extends A2uiTypedInputHarness {
  static hostSelector = 'a2ui-select, a2ui-autocomplete:not(a2ui-select *)';

  private readonly dropDown = this.locatorForOptional(MatSelectHarness);
  private readonly search = this.locatorFor(MatAutocompleteHarness);

  override async getText(): Promise<string> {
    const dropDown = await this.dropDown();
    if (!dropDown) return super.getText();
    return (await dropDown.isEmpty()) ? '' : dropDown.getValueText();
  }

  /** Replaces the text by typing, and stays in the box. A drop-down has none. */
  async type(text: string): Promise<void> {
    return (await this.box()).setValue(text);
  }

  /** Opens the list, and gives the labels of the options on show. */
  async getOptions(): Promise<string[]> {
    const options = await this.open();
    return parallel(() => options.map(labelOf));
  }

  /** Opens the list, and clicks an option on show. */
  async choose(label: string | RegExp): Promise<void> {
    return (await findNamed('option', label, await this.open(), labelOf)).click();
  }

  private async open(): Promise<MatOptionHarness[]> {
    const list = (await this.dropDown()) ?? (await this.search());
    if (list instanceof MatSelectHarness) await list.open();
    else await (await list.host()).click();
    if (list instanceof MatAutocompleteHarness) await list.focus();
    return (await list.isOpen()) ? list.getOptions({selector: ':not(.note)'}) : [];
  }
}

/** A FileUpload. */
export class A2uiFileUploadHarness extends ComponentHarness {
  static hostSelector = 'a2ui-file-upload';

  private readonly picker = this.locatorFor('input');

  /** Its label. */
  async getName(): Promise<string | null> {
    return (await this.picker()).getAttribute('aria-label');
  }

  async isDisabled(): Promise<boolean> {
    return (await this.picker()).getProperty<boolean>('disabled');
  }

  /** Drops files on it. It does not wait for their uploads. */
  async add(...files: File[]): Promise<void> {
    const dataTransfer = {files} as unknown as EventData;
    return (await this.locatorFor('.zone')()).dispatchEvent('drop', {dataTransfer});
  }

  /** The names of the files that have been uploaded. */
  getFiles(): Promise<string[]> {
    return this.textsOf('.uploaded .name');
  }

  /** Why files were refused, or why their uploads failed. */
  getFailures(): Promise<string[]> {
    return this.textsOf('.failed .detail');
  }

  /** Removes a file, or cancels its upload. */
  async remove(name: string | RegExp): Promise<void> {
    const names = await this.locatorForAll('li .name')();
    const index = names.indexOf(await findNamed('file', name, names, one => one.text()));
    const selector = `li:nth-of-type(${index + 1}) button:last-of-type`;
    return (await this.locatorFor(selector)()).click();
  }

  private async textsOf(selector: string): Promise<string[]> {
    return textsOf(await this.locatorForAll(selector)());
  }
}

async function labelOf(option: MatOptionHarness): Promise<string> {
  return (await option.host()).text({exclude: '.description'});
}
