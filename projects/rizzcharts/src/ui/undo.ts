import {inject, Injectable, Injector} from '@angular/core';
import type {MatSnackBar} from '@angular/material/snack-bar';
import {STRINGS} from '../language/strings';
import {explainFailure} from '../storage/explain-failure';

const duration = 15_000;

/** Lets the user take back deletions, which therefore need no question beforehand. */
@Injectable({providedIn: 'root'})
export class Undo {
  private readonly injector = inject(Injector);
  private readonly strings = inject(STRINGS);
  /** What the bar on the screen takes back, the latest first. */
  private steps: (() => unknown)[] = [];

  /** Gives the focus to an Undo button, and to `home` when that goes. */
  async offer(message: string, undo: () => unknown, home: HTMLElement): Promise<void> {
    const steps = (this.steps = [undo, ...this.steps]);
    const text = steps.length > 1 ? this.strings.deleted(steps.length) : message;
    const bar = (await this.snackBar()).open(text, this.strings.undo, {duration});
    bar.afterOpened().subscribe(() => {
      const button = document.querySelector<HTMLElement>(
        'mat-snack-bar-container:not([mat-exit]) button',
      );
      // The user may have begun to type elsewhere.
      if (!document.activeElement?.matches('input, textarea')) button?.focus();
    });
    bar.onAction().subscribe(() => void this.takeBack(steps));
    bar.afterDismissed().subscribe(() => {
      if (this.steps !== steps) return;
      this.steps = [];
      if (document.activeElement?.matches('body, mat-snack-bar-container *'))
        home.focus({preventScroll: true});
    });
  }

  /** Says why a change was not made. */
  async tellFailure(error: unknown): Promise<void> {
    const text = `${this.strings.notChanged} ${explainFailure(error, this.strings)}`;
    (await this.snackBar()).open(text, undefined, {duration});
  }

  private async takeBack(steps: (() => unknown)[]): Promise<void> {
    try {
      for (; steps.length; steps.shift()) await steps[0]();
    } catch (error) {
      // This tab has the only copy, so the offer stands.
      const text = `${this.strings.notChanged} ${explainFailure(error, this.strings)}`;
      const bar = (await this.snackBar()).open(text, this.strings.undo);
      bar.onAction().subscribe(() => void this.takeBack(steps));
    }
  }

  private async snackBar(): Promise<MatSnackBar> {
    return this.injector.get((await import('@angular/material/snack-bar')).MatSnackBar);
  }
}
