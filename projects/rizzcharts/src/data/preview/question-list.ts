import {ChangeDetectionStrategy, Component, computed, inject} from '@angular/core';
import {MatCheckbox} from '@angular/material/checkbox';
import {MatRadioButton, MatRadioGroup} from '@angular/material/radio';
import type {Question} from '../contract';
import {Draft} from '../draft';
import {injectWords} from '../words/words';
import {CurrencyMenu} from './currency-menu';

/** All that the user has to settle before the import, with the answers so far. */
@Component({
  selector: 'rizz-question-list',
  imports: [CurrencyMenu, MatCheckbox, MatRadioButton, MatRadioGroup],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'[class.open]': 'open()'},
  templateUrl: './question-list.html',
  styleUrl: './question-list.scss',
})
export class QuestionList {
  protected readonly words = injectWords();
  protected readonly draft = inject(Draft);
  protected readonly open = computed(() => this.draft.preview()?.questions.length ?? 0);

  protected labelOf({code}: Question, {name, reading}: Question['options'][number]): string {
    const {format, options} = this.words;
    if (code === 'currency') return format.currency(name);
    if (code === 'encoding') return `${reading} · ${name}`;
    if (code === 'sheet' || code === 'date_column' || code === 'amount_column') return name;
    return reading ? `${format.day(reading)} · ${options[name]}` : options[name];
  }

  protected answer(question: Question, name: string | undefined): void {
    this.draft.answer(question, question.options.find(option => option.name === name)?.choices);
  }
}
