import {ComponentHarness, parallel, type TestElement} from '@angular/cdk/testing';
import {MatExpansionPanelHarness} from '@angular/material/expansion/testing';
import {A2uiContentHarness} from './content-harness';
import {findNamed} from './find-named';

/** A Stepper. As content, it has the open step. */
export class A2uiStepperHarness extends A2uiContentHarness {
  static hostSelector = 'a2ui-stepper';

  private readonly steps = this.locatorForAll(':scope > .frame > ol .step');

  async getTitles(): Promise<(string | null)[]> {
    const steps = await this.steps();
    return parallel(() => steps.map(titleOf));
  }

  async getOpenTitle(): Promise<string | null> {
    return titleOf(await this.locatorFor(':scope > .frame > ol [aria-current]')());
  }

  /** Presses Next, which stays on a step that has an invalid field. */
  async next(): Promise<void> {
    return (await this.locatorFor(':scope > .frame > .actions > .next')()).click();
  }

  async back(): Promise<void> {
    return (await this.locatorFor(':scope > .frame > .actions > .back')()).click();
  }

  /** Presses a step's title. */
  async open(title: string | RegExp): Promise<void> {
    return (await findNamed('step', title, await this.steps(), titleOf)).click();
  }
}

/** An Accordion. As content, it has the open sections. */
export class A2uiAccordionHarness extends A2uiContentHarness {
  static hostSelector = 'a2ui-accordion';

  getSections(): Promise<MatExpansionPanelHarness[]> {
    return this.getAllHarnesses(MatExpansionPanelHarness);
  }

  async getSection(title: string | RegExp): Promise<MatExpansionPanelHarness> {
    return findNamed('section', title, await this.getSections(), section => section.getTitle());
  }
}

/** A Grid. */
export class A2uiGridHarness extends A2uiContentHarness {
  static hostSelector = 'a2ui-grid';

  /** How many tiles share the first row. It needs a browser's layout. */
  async getColumnCount(): Promise<number> {
    const tiles = await this.locatorForAll(':scope > *')();
    const boxes = await parallel(() => tiles.map(tile => tile.getDimensions()));
    const shown = boxes.filter(({width}) => width > 1);
    return shown.filter(({top}) => top === shown[0].top).length;
  }
}

/** An If. As content, it has the child that it shows. */
export class A2uiIfHarness extends A2uiContentHarness {
  static hostSelector = 'a2ui-if';

  /** Whether it shows neither child. */
  async isEmpty(): Promise<boolean> {
    return (await this.host()).getProperty<boolean>('hidden');
  }
}

/** The dialog of a Button with `confirm`. It lies outside the surface. */
export class A2uiConfirmationHarness extends ComponentHarness {
  static hostSelector = 'a2ui-confirm-dialog';

  async getQuestion(): Promise<string> {
    return (await this.locatorFor('p')()).text();
  }

  async confirm(): Promise<void> {
    return (await this.locatorFor('.confirm')()).click();
  }

  async cancel(): Promise<void> {
    return (await this.locatorFor('.cancel')()).click();
  }
}

function titleOf(step: TestElement): Promise<string | null> {
  return step.getAttribute('aria-label');
}
