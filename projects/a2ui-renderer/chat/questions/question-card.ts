import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import type {A2uiAgentQuestion} from 'a2ui-renderer';
import {A2uiGlyph, isRecord, shorten} from 'a2ui-renderer/private';
import type {Json} from 'a2ui-renderer/protocol';
import {longestNotice, type A2uiChatReply} from '../conversation/turn';
import {glyphs} from '../card-glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';
import {answerOf, formFor, valueOf, wordsFor, type AnswerForm, type Field} from './answer-form';
import {A2uiArgumentList} from './argument-list';
import {IgnoreDoubleClick} from './ignore-double-click';

/** What an agent has stopped to ask, with the fields and the buttons that answer it. */
@Component({
  selector: 'a2ui-question-card',
  imports: [A2uiArgumentList, A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './question-card.html',
  styleUrls: ['./card.scss', './fields.scss'],
  hostDirectives: [IgnoreDoubleClick],
  host: {role: 'group', '[attr.aria-label]': 'text() || state()', '[class.open]': 'isOpen()'},
})
export class A2uiQuestionCard {
  readonly question = input.required<A2uiAgentQuestion>();
  readonly isOpen = input(false);
  readonly reply = input.required<(question: A2uiAgentQuestion, reply: A2uiChatReply) => void>();

  protected readonly glyphs = glyphs;
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly isSignIn = computed(() => this.question().kind === 'signIn');
  protected readonly state = computed(() =>
    this.isSignIn() ? this.labels.needsSignIn : this.labels.question,
  );
  protected readonly text = computed(() => shorten(this.question().text ?? '', longestNotice));
  protected readonly form = computed((): AnswerForm => {
    const {schema} = this.question();
    return schema ? formFor(schema) : {fields: []};
  });
  protected readonly mainLabel = computed(() => {
    if (this.isSignIn()) return this.labels.signedIn;
    return this.form().decision ? this.labels.approve : this.labels.reply;
  });
  protected readonly callArguments = computed(() => {
    const {call} = this.question();
    if (!call) return [];
    const args = isRecord(call.args) ? Object.entries(call.args) : [['', call.args] as const];
    const all = [[this.labels.tool, call.name] as const, ...args];
    return all.map(([label, value]) => ({label, value: value as Json}));
  });

  protected submit(element: HTMLFormElement, event: Event): void {
    event.preventDefault();
    const {fields, decision} = this.form();
    const controls = element.querySelectorAll<HTMLInputElement>('input, select');
    const values: [Field, Json][] = [];
    for (const [index, field] of fields.entries()) {
      try {
        const value = valueOf(field, controls[index]);
        if (value !== undefined) values.push([field, value]);
      } catch {
        controls[index].setCustomValidity(this.labels.notJson);
        return void element.reportValidity();
      }
    }
    const lines = values.map(([{label}, value]) => (label && `${label}: `) + wordsFor(value));
    if (decision) {
      values.push([decision, true]);
      lines.unshift(this.labels.approved);
    }
    this.reply()(this.question(), {
      said: lines.join('\n') || this.mainLabel(),
      value: answerOf(values),
    });
  }

  protected decline(): void {
    const {decision} = this.form();
    this.reply()(
      this.question(),
      decision
        ? {said: this.labels.refused, value: answerOf([[decision, false]])}
        : {said: this.labels.unanswered},
    );
  }
}
