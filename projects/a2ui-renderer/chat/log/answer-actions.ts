import {Directive, inject, TemplateRef} from '@angular/core';
import type {A2uiChatTurn} from '../conversation/turn';

/** What a template of actions is given. */
export interface A2uiAnswerContext {
  readonly $implicit: A2uiChatTurn;
}

/**
 * Marks what a chat shows under each finished answer.
 *
 * ```html
 * <a2ui-chat>
 *   <ng-template a2uiAnswerActions let-turn><button (click)="rate(turn)">Helpful</button></ng-template>
 * </a2ui-chat>
 * ```
 */
@Directive({selector: 'ng-template[a2uiAnswerActions]'})
export class A2uiAnswerActions {
  readonly template = inject<TemplateRef<A2uiAnswerContext>>(TemplateRef);

  /** Gives `let-turn` its type. */
  static ngTemplateContextGuard(
    _: A2uiAnswerActions,
    context: unknown,
  ): context is A2uiAnswerContext {
    return !!context;
  }
}
