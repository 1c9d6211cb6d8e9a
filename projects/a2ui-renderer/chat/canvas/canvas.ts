import {ChangeDetectionStrategy, Component, inject, input} from '@angular/core';
import {A2uiOutlet} from 'a2ui-renderer';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {A2uiCanvasCard} from './canvas-card';
import {A2uiCanvasCards} from './canvas-cards';

/** Shows a large answer or, in the conversation beside the canvas, the card that opens it. */
@Component({
  selector: 'a2ui-canvas',
  imports: [A2uiCanvasCard, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 16px;
    }

    h2 {
      margin-block: 0 -8px;
      font-size: var(--mat-sys-headline-small-size);
      font-weight: 500;
      line-height: var(--mat-sys-headline-small-line-height);
      overflow-wrap: anywhere;
    }
  `,
  template: `
    @if (isCard) {
      <a2ui-canvas-card [name]="title()" />
    } @else {
      @if (title()) {
        <h2>{{ title() }}</h2>
      }
      <ng-container [a2uiOutlet]="children()" />
    }
  `,
})
export class A2uiCanvas {
  readonly children = input.required<readonly A2uiChild[]>();
  readonly title = input<string>();
  protected readonly isCard = !!inject(A2uiCanvasCards, {optional: true});
}
