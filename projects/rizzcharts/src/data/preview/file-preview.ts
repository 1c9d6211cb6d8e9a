import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import {MatRadioButton, MatRadioGroup} from '@angular/material/radio';
import {Icon} from '../../ui/icon';
import {Draft} from '../draft';
import {ProviderNote} from '../provider-note';
import {injectWords} from '../words/words';
import {ActionBar} from './action-bar';
import {ColumnTable} from './column-table';
import {FileSummary} from './file-summary';
import {LeftOutRows} from './left-out-rows';
import {QuestionList} from './question-list';
import {ReadSettings} from './read-settings';

/** How the user's file is read, with the means to correct that and to import it. */
@Component({
  selector: 'rizz-file-preview',
  imports: [
    ActionBar,
    ColumnTable,
    FileSummary,
    Icon,
    LeftOutRows,
    MatRadioButton,
    MatRadioGroup,
    ProviderNote,
    QuestionList,
    ReadSettings,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './file-preview.html',
  styleUrl: './file-preview.scss',
})
export class FilePreview {
  readonly file = input.required<File>();
  /** Whether there are imports to add to. */
  readonly hasEarlier = input(false);

  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);
  protected readonly importing = computed(() => this.draft.activity()?.task === 'import');
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  private readonly questions = viewChild<QuestionList, ElementRef<HTMLElement>>(QuestionList, {
    read: ElementRef,
  });

  constructor() {
    afterNextRender(() => this.heading().nativeElement.focus());
  }

  protected showQuestions(): void {
    this.questions()?.nativeElement.focus();
  }
}
