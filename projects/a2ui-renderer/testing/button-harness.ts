import {MatButtonHarness} from '@angular/material/button/testing';

/** Any button: a Button, a Modal's trigger, a media placeholder or one of a custom component. */
export class A2uiButtonHarness extends MatButtonHarness {
  static override hostSelector = 'button, [role="button"]';

  private readonly labelledPart = this.locatorForOptional('[aria-label]');

  /** Its label, else its text, else the name of its icon or its tooltip. */
  async getName(): Promise<string> {
    const host = await this.host();
    return (
      (await host.getAttribute('aria-label')) ||
      (await this.getText()) ||
      (await (await this.labelledPart())?.getAttribute('aria-label')) ||
      (await host.getAttribute('title')) ||
      ''
    );
  }
}
