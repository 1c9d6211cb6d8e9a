import {Platform} from '@angular/cdk/platform';
import {AutofillMonitor} from '@angular/cdk/text-field';
import {
  APP_ID,
  Directive,
  ElementRef,
  forwardRef,
  inject,
  input,
  type AfterViewInit,
  type OnChanges,
  type OnDestroy,
} from '@angular/core';
import {MatFormFieldControl} from '@angular/material/form-field';
import {Subject} from 'rxjs';

let nextId = 0;

/**
 * Makes a text box the control of a `mat-form-field`. `MatInput` would bring `@angular/forms`, 9 kB
 * for which the data model stands in. Its attribute and classes keep its look and its harness.
 */
@Directive({
  selector: 'input[a2uiFieldControl], textarea[a2uiFieldControl]',
  providers: [{provide: MatFormFieldControl, useExisting: forwardRef(() => A2uiFieldControl)}],
  host: {
    matInput: '',
    class: 'mat-mdc-input-element mat-mdc-form-field-input-control mdc-text-field__input',
    '[class.mat-mdc-form-field-textarea-control]': 'element.nodeName === "TEXTAREA"',
    '[class.mat-input-server]': '!platform.isBrowser',
    '[attr.id]': 'id',
    '[disabled]': 'isDisabled()',
    '[required]': 'isRequired()',
    '[attr.aria-required]': 'isRequired()',
    '[attr.aria-invalid]': 'invalid()',
    '(focus)': 'setFocused(true)',
    '(blur)': 'setFocused(false)',
    '(input)': 'stateChanges.next()',
  },
})
export class A2uiFieldControl
  implements MatFormFieldControl<string>, OnChanges, AfterViewInit, OnDestroy
{
  readonly isRequired = input(false);
  readonly isDisabled = input(false);
  readonly invalid = input(false);

  readonly element =
    inject<ElementRef<HTMLInputElement | HTMLTextAreaElement>>(ElementRef).nativeElement;
  readonly id = `a2ui-field-${inject(APP_ID)}-${nextId++}`;
  readonly controlType = 'mat-input';
  readonly ngControl = null;
  readonly stateChanges = new Subject<void>();
  focused = false;
  autofilled = false;

  protected readonly platform = inject(Platform);
  private readonly autofill = inject(AutofillMonitor);

  get value(): string {
    return this.element.value;
  }
  set value(value: string) {
    this.element.value = value;
    this.stateChanges.next();
  }
  get placeholder(): string {
    return this.element.placeholder;
  }
  get required(): boolean {
    return this.isRequired();
  }
  get disabled(): boolean {
    return this.isDisabled();
  }
  get errorState(): boolean {
    return this.invalid();
  }
  get empty(): boolean {
    return !this.value && !this.autofilled;
  }
  get shouldLabelFloat(): boolean {
    return this.focused || !this.empty;
  }

  ngOnChanges(): void {
    // A box that is disabled under the caret gets no blur event.
    this.setFocused(this.focused && !this.disabled);
  }

  ngAfterViewInit(): void {
    if (this.platform.IOS) this.element.addEventListener('keyup', () => this.freeCaret());
    this.autofill.monitor(this.element).subscribe(({isAutofilled}) => {
      this.autofilled = isAutofilled;
      this.stateChanges.next();
    });
  }

  ngOnDestroy(): void {
    this.autofill.stopMonitoring(this.element);
    this.stateChanges.complete();
  }

  setDescribedByIds(ids: string[]): void {
    if (ids.length) this.element.setAttribute('aria-describedby', ids.join(' '));
    else this.element.removeAttribute('aria-describedby');
  }

  onContainerClick(): void {
    this.element.focus();
  }

  protected setFocused(focused: boolean): void {
    this.focused = focused;
    this.stateChanges.next();
  }

  /** iOS can leave the caret astray once a held delete key has emptied the box. */
  private freeCaret(): void {
    if (!this.value) for (const place of [1, 0]) this.element.setSelectionRange(place, place);
  }
}
