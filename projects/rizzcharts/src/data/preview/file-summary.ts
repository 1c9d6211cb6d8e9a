import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Icon} from '../../ui/icon';
import type {Preview} from '../contract';
import {Draft} from '../draft';
import {injectWords} from '../words/words';

/** The figures by which a user can tell that the file is read rightly. */
@Component({
  selector: 'rizz-file-summary',
  imports: [Icon, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './file-summary.html',
  styleUrl: './file-summary.scss',
})
export class FileSummary {
  readonly preview = input.required<Preview>();

  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);
  protected readonly leftOut = computed(() =>
    this.preview().leftOut.reduce((sum, {count}) => sum + count, 0),
  );

  protected leaveOut(day: string): void {
    this.draft.choose({leaveOutDays: [...(this.draft.choices().leaveOutDays ?? []), day]});
  }
}
