import {ComponentHarness, HarnessPredicate} from '@angular/cdk/testing';
import {MatProgressBarHarness} from '@angular/material/progress-bar/testing';

/** An Alert that has something to say. */
export class A2uiAlertHarness extends ComponentHarness {
  static hostSelector = 'a2ui-alert:not(.empty)';

  async getTitle(): Promise<string> {
    return (await (await this.locatorForOptional('.title')())?.text()) ?? '';
  }

  async getText(): Promise<string> {
    return (await (await this.locatorForOptional('.text')())?.text()) ?? '';
  }

  /** `info`, `success`, `warning` or `error`. */
  async getTone(): Promise<string | null> {
    return (await this.host()).getAttribute('data-tone');
  }
}

/** A Badge that has text. */
export class A2uiBadgeHarness extends ComponentHarness {
  static hostSelector = 'a2ui-badge:not(.empty)';

  async getText(): Promise<string> {
    return (await this.host()).text();
  }

  /** `neutral`, or one of an Alert's tones. */
  async getTone(): Promise<string | null> {
    return (await this.host()).getAttribute('data-tone');
  }
}

/** A Progress. */
export class A2uiProgressHarness extends ComponentHarness {
  static hostSelector = 'a2ui-progress';

  private readonly bar = this.locatorFor(MatProgressBarHarness);

  async getLabel(): Promise<string | null> {
    return (await (await this.bar()).host()).getAttribute('aria-label');
  }

  /** How much of the bar is filled, from 0 to 100, or `null` if it has no value. */
  async getPercent(): Promise<number | null> {
    return (await this.bar()).getValue();
  }
}

/** A Metric. */
export class A2uiMetricHarness extends ComponentHarness {
  static hostSelector = 'a2ui-metric';

  /** Finds a Metric by its label. */
  static with({label}: {label?: string | RegExp}): HarnessPredicate<A2uiMetricHarness> {
    return new HarnessPredicate(A2uiMetricHarness, {}).addOption('label', label, (metric, name) =>
      HarnessPredicate.stringMatches(metric.getLabel(), name),
    );
  }

  async getLabel(): Promise<string> {
    return (await this.locatorFor('.label')()).text();
  }

  /** The figure as it is shown. */
  async getValue(): Promise<string> {
    return (await this.locatorFor('.figure')()).text();
  }

  /** The change as a screen reader says it, such as `Up 5.0%`, or `null`. */
  async getChange(): Promise<string | null> {
    return (await (await this.locatorForOptional('.change')())?.getAttribute('aria-label')) ?? null;
  }

  /** `success` for a change in the good direction, `error` for the other, or `neutral`. */
  async getTone(): Promise<string | null> {
    return (await this.host()).getAttribute('data-tone');
  }
}
