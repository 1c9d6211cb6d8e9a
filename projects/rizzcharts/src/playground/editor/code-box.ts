import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import type {Problem} from '../problems/find-problems';
import type {Place} from '../problems/locate';

/** In pixels, as in the style sheet. */
const lineHeight = 18;
const characterWidth = 7.2;

/** A text box with line numbers, and marks on the lines that have a problem. */
@Component({
  selector: 'rizz-code-box',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'[style.--digits]': 'digits()'},
  styleUrl: './code-box.scss',
  template: `
    <div class="lines" aria-hidden="true" [style.translate]="'0 ' + offset() + 'px'">
      @for (line of linesInView(); track $index) {
        <div [class]="line === currentLine() ? 'current' : (marks().get(line) ?? '')">
          <span>{{ line }}</span>
        </div>
      }
    </div>
    <textarea
      #box
      spellcheck="false"
      autocapitalize="off"
      wrap="off"
      [attr.aria-label]="label()"
      [placeholder]="hint()"
      [value]="text()"
      (input)="typed.emit(box.value)"
      (scroll)="scrolled.set(box.scrollTop)"
    ></textarea>
  `,
})
export class CodeBox {
  readonly text = input.required<string>();
  readonly label = input.required<string>();
  readonly hint = input.required<string>();
  readonly problems = input.required<readonly Problem[]>();
  /** The line that a replay has reached. */
  readonly currentLine = input<number>();
  readonly typed = output<string>();

  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');
  private readonly lines = computed(() => this.text().split('\n'));
  protected readonly scrolled = signal(0);
  protected readonly digits = computed(() => Math.max(2, `${this.lines().length}`.length));

  /** One line above the view shows in the box's padding. */
  private readonly linesAbove = computed(() =>
    Math.max(0, Math.floor(this.scrolled() / lineHeight) - 1),
  );
  protected readonly offset = computed(() => this.linesAbove() * lineHeight - this.scrolled());
  protected readonly linesInView = computed(() => {
    const above = this.linesAbove();
    const length = Math.min(
      this.lines().length - above,
      Math.max(innerHeight, screen.height) / lineHeight,
    );
    return Array.from({length}, (_, index) => above + index + 1);
  });

  protected readonly marks = computed(() => {
    const marks = new Map<number, string>();
    for (const {places, isRepaired} of this.problems()) {
      for (const {line} of places) {
        if (!isRepaired || !marks.has(line)) marks.set(line, isRepaired ? 'repaired' : 'error');
      }
    }
    return marks;
  });

  /** Selects the rest of a line, and brings it into view. */
  select({line, column}: Place): void {
    const box = this.box().nativeElement;
    const text = this.lines()[line - 1] ?? '';
    const start = this.lines()
      .slice(0, line - 1)
      .reduce((sum, {length}) => sum + length + 1, 0);
    box.setSelectionRange(start + Math.max(column, text.search(/\S/)), start + text.length);
    box.focus();
    const left = column * characterWidth;
    box.scrollTo(
      left < box.clientWidth / 2 ? 0 : left - 40,
      line * lineHeight - box.clientHeight / 2,
    );
  }
}
