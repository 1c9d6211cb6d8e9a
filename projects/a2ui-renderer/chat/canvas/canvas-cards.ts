import {Directive, output} from '@angular/core';

/** Makes each Canvas inside its element a card that opens it. */
@Directive({selector: '[a2uiCanvasCards]'})
export class A2uiCanvasCards {
  /** Emits when the user has opened a card. */
  readonly opened = output();
}
