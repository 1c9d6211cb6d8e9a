import {Directive, ElementRef, inject} from '@angular/core';

/** Once a card is answered, the next may move under the pointer. A second click must not answer it. */
@Directive()
export class IgnoreDoubleClick {
  constructor() {
    const ignore = (event: MouseEvent): void => {
      if (event.detail < 2 || !(event.target as Element).closest('button')) return;
      event.preventDefault();
      event.stopPropagation();
    };
    // Only a listener that captures comes before the button's own.
    inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
      'click',
      ignore,
      true,
    );
  }
}
