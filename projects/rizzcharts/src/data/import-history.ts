import {ChangeDetectionStrategy, Component, computed, input, output, signal} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Icon} from '../ui/icon';
import type {ImportRecord, Reason} from './contract';
import {factsOf} from './facts';
import {injectWords} from './words/words';

/** The imports so far. The newest can be undone, after a question, since that affects everyone. */
@Component({
  selector: 'rizz-import-history',
  imports: [Icon, MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './import-history.html',
  styleUrl: './import-history.scss',
})
export class ImportHistory {
  /** Newest first. */
  readonly imports = input.required<readonly ImportRecord[]>();
  readonly canUndo = input(false);
  readonly undone = output<ImportRecord>();

  protected readonly words = injectWords();
  /** The id of the import that the user is being asked about. */
  protected readonly confirming = signal<string | undefined>(undefined);

  protected readonly entries = computed(() => {
    const {words} = this;
    const lastReplace = this.imports().findIndex(({replaced}) => replaced);
    return this.imports().map((record, index) => ({
      record,
      name: record.name || words.unnamed,
      facts: factsOf(record, words),
      // Otherwise a file that is imported twice would seem to count twice.
      change:
        record.change.added < record.rows || record.change.removed
          ? words.changed(record.change)
          : '',
      origin: [words.format.instant(record.at), record.by].filter(Boolean).join(' · '),
      leftOut: Object.entries(record.leftOut).map(
        ([reason, count]) => `${words.leftOutCount(count)} · ${words.reasons[reason as Reason]}`,
      ),
      superseded: lastReplace >= 0 && index > lastReplace,
    }));
  });
}
