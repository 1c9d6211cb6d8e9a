import {inject, Injectable, Injector} from '@angular/core';
import {STRINGS} from '../language/strings';

/** Lets the user take back a deletion, which therefore needs no question beforehand. */
@Injectable({providedIn: 'root'})
export class Undo {
  private readonly injector = inject(Injector);
  private readonly strings = inject(STRINGS);

  async offer(message: string, undo: () => void): Promise<void> {
    const {MatSnackBar} = await import('@angular/material/snack-bar');
    const bar = this.injector.get(MatSnackBar).open(message, this.strings.undo, {duration: 10_000});
    bar.onAction().subscribe(undo);
  }
}
