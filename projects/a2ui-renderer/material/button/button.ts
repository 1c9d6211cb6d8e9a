import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  output,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import {MatButton, type MatButtonAppearance} from '@angular/material/button';
import {A2uiNode, A2uiOutlet} from 'a2ui-renderer';
import type {A2uiAccessibility, A2uiChild, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {A2UI_MATERIAL_LABELS} from '../labels';

const appearances = {
  default: 'outlined',
  primary: 'filled',
  borderless: 'text',
} as const satisfies Record<string, MatButtonAppearance>;

/** A button around any child. It keeps focus while disabled, and says why when pressed. */
@Component({
  selector: 'a2ui-button',
  imports: [MatButton, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './button.scss',
  template: `
    @let blocker = this.blocker();
    @let content = child();
    <button
      type="button"
      disabledInteractive
      [matButton]="appearances[variant()]"
      [class.a2ui-icon-only]="content && node.typeOf(content) === 'Icon'"
      [style.inline-size.px]="reason() ? width : null"
      [disabled]="!!blocker || node.readOnly() || node.busy()"
      [attr.aria-label]="accessibility().label || (content ? null : labels.button)"
      [attr.aria-description]="blocker?.message || accessibility().description || null"
      (click)="press($event)"
    >
      <ng-container [a2uiOutlet]="content" />
    </button>
    @if (reason(); as reason) {
      <div class="a2ui-button-error" role="alert">{{ reason }}</div>
    }
  `,
})
export class A2uiButton {
  readonly child = input<A2uiChild>();
  readonly variant = input<keyof typeof appearances>('default');
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});
  readonly action = output();

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly appearances = appearances;
  private readonly wasRefused = signal(false);
  protected readonly blocker = computed(() => this.checks().find(c => c.severity === 'error'));

  protected readonly reason = computed(
    () =>
      (this.wasRefused() && this.blocker()?.message) ||
      (this.node.held() && this.labels.actionHeld),
  );
  /** A reason changes the layout around it, and the button keeps the width that it was pressed at. */
  protected width?: number;

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  protected press(event: Event): void {
    this.width = Math.ceil((event.currentTarget as Element).getBoundingClientRect().width);
    this.wasRefused.set(!!this.blocker());
    // At the foot of a form, the reason appears below the edge of the screen.
    if (this.blocker()) {
      const show = (): void =>
        this.host.lastElementChild?.scrollIntoView?.({block: 'nearest', inline: 'nearest'});
      afterNextRender(show, {injector: this.injector});
    }
    // A Modal listens for its trigger's clicks, and must stay shut too.
    if (this.blocker()) event.stopPropagation();
    else if (!this.node.readOnly() && !this.node.busy()) this.action.emit();
  }
}
