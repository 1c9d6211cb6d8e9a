import {ChangeDetectionStrategy, Component, inject, input} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Icon} from '../../ui/icon';
import {faults, type LeftOut, type Reason} from '../contract';
import {Draft} from '../draft';
import {injectWords} from '../words/words';

/** The rows that will not be imported, by reason. */
@Component({
  selector: 'rizz-left-out-rows',
  imports: [Icon, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './left-out-rows.html',
  styleUrl: './left-out-rows.scss',
})
export class LeftOutRows {
  readonly groups = input.required<readonly LeftOut[]>();

  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);

  protected isFault(reason: Reason): boolean {
    return faults.some(fault => fault === reason);
  }

  protected download(): void {
    if (!this.draft.activity()) void this.draft.downloadLeftOut();
  }
}
