import {Directive, inject, input, type OnChanges} from '@angular/core';
import {MatSelect} from '@angular/material/select';

/** Marks a `mat-select` as invalid, which it otherwise learns only from a form control. */
@Directive({selector: 'mat-select[a2uiSelectError]'})
export class A2uiSelectError implements OnChanges {
  readonly a2uiSelectError = input.required<boolean>();

  private readonly select = inject(MatSelect);

  ngOnChanges(): void {
    this.select.errorState = this.a2uiSelectError();
    this.select.stateChanges.next();
  }
}
