import {ChangeDetectionStrategy, Component, inject, output} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {MatProgressBar} from '@angular/material/progress-bar';
import {Draft} from '../draft';
import {injectWords} from '../words/words';

/** Keeps the total, the progress and the next step in sight while the user corrects the reading. */
@Component({
  selector: 'rizz-action-bar',
  imports: [MatButton, MatProgressBar],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'[class.alone]': '!draft.preview()'},
  templateUrl: './action-bar.html',
  styleUrl: './action-bar.scss',
})
export class ActionBar {
  /** The user wants to import while a question is open. */
  readonly blocked = output();

  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);

  protected import(): void {
    if (this.draft.preview()?.questions.length) this.blocked.emit();
    else void this.draft.import();
  }
}
