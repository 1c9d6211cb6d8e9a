import {
  afterNextRender,
  Directive,
  effect,
  inject,
  Injector,
  input,
  output,
  signal,
  untracked,
} from '@angular/core';
import {A2uiFieldControl} from './field-control';

/** Keeps a text box in step with a text, without costing the user the caret or a composition. */
@Directive({
  selector: '[a2uiFieldText]',
  host: {
    '(input)': 'takeInput()',
    '(compositionstart)': 'composing.set(true)',
    '(compositionend)': 'endComposition()',
  },
})
export class A2uiFieldText {
  /** While it is `undefined`, the control keeps what it shows. */
  readonly text = input.required<string | undefined>({alias: 'a2uiFieldText'});
  readonly typed = output<string>();

  protected readonly composing = signal(false);
  private readonly control = inject(A2uiFieldControl);
  private readonly element = this.control.element;
  private readonly injector = inject(Injector);

  constructor() {
    // A user may have typed into the server's page before this code arrived.
    let hasEarlyText = !!this.element.value && this.element.value !== this.element.defaultValue;
    effect(() => {
      const text = this.text();
      if (this.composing()) return;
      untracked(() => (hasEarlyText ? this.typed.emit(this.element.value) : this.show(text)));
      hasEarlyText = false;
    });
  }

  protected takeInput(): void {
    this.typed.emit(this.element.value);
    // If the write is refused or undone before the next paint, `text` never changes.
    const confirm = (): unknown => this.composing() || this.show(this.text());
    afterNextRender(confirm, {injector: this.injector});
  }

  /** What the user composed wins over a value that arrived meanwhile. */
  protected endComposition(): void {
    this.typed.emit(this.element.value);
    this.composing.set(false);
  }

  private show(text: string | undefined): void {
    const {value, selectionStart, selectionEnd} = this.element;
    if (text === undefined || text === value) return;
    this.control.value = text;
    // A caret at the end stays at the end.
    if (this.control.focused && selectionStart !== null && selectionStart < value.length) {
      this.element.setSelectionRange(selectionStart, selectionEnd);
    }
  }
}
