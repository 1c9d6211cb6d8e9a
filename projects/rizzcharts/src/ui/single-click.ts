import {Directive, output} from '@angular/core';

/** Ignores a double click's second click, which lands on whatever took its target's place. */
@Directive({
  selector: '[rizzSingleClick]',
  host: {
    '(mousedown)': 'keepFocus($event)',
    '(click)': 'click($event)',
  },
})
export class SingleClick {
  readonly rizzSingleClick = output();

  protected keepFocus(event: MouseEvent): void {
    if (event.detail > 1) event.preventDefault();
  }

  protected click({detail}: MouseEvent): void {
    if (detail <= 1) this.rizzSingleClick.emit();
  }
}
