import {ComponentHarness, parallel} from '@angular/cdk/testing';
import {MatCheckboxHarness} from '@angular/material/checkbox/testing';
import {MatChipOptionHarness} from '@angular/material/chips/testing';
import {MatRadioButtonHarness} from '@angular/material/radio/testing';
import {findNamed} from './find-named';

type Option = MatCheckboxHarness | MatChipOptionHarness | MatRadioButtonHarness;

/** A ChoicePicker, whether it shows radio buttons, checkboxes or chips. */
export class A2uiChoiceHarness extends ComponentHarness {
  static hostSelector = 'a2ui-choice-picker';

  private readonly group = this.locatorForOptional(
    '[role="group"], [role="listbox"], [role="radiogroup"]',
  );
  private readonly options = this.locatorForAll(
    MatCheckboxHarness,
    MatChipOptionHarness,
    MatRadioButtonHarness,
  );

  /** The label of the whole group. */
  async getName(): Promise<string> {
    return (await (await this.group())?.getAttribute('aria-label')) ?? '';
  }

  /** The labels of the options on show. */
  async getOptions(): Promise<string[]> {
    const options = await this.options();
    return parallel(() => options.map(labelOf));
  }

  /** The labels of the chosen options among those on show. */
  async getChosen(): Promise<string[]> {
    const options = await this.options();
    const chosen = await parallel(() => options.map(isChosen));
    return parallel(() => options.filter((_, index) => chosen[index]).map(labelOf));
  }

  /** Clicks an option: that chooses it or, where several may be chosen, toggles it. */
  async click(label: string | RegExp): Promise<void> {
    const option = await findNamed<Option>('option', label, await this.options(), labelOf);
    return option instanceof MatRadioButtonHarness ? option.check() : option.toggle();
  }
}

function labelOf(option: Option): Promise<string> {
  return option instanceof MatChipOptionHarness ? option.getText() : option.getLabelText();
}

function isChosen(option: Option): Promise<boolean> {
  return option instanceof MatChipOptionHarness ? option.isSelected() : option.isChecked();
}
