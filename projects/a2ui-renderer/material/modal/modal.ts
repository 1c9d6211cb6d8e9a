import {Directionality} from '@angular/cdk/bidi';
import {
  afterEveryRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  linkedSignal,
  signal,
  untracked,
  viewChild,
  ViewContainerRef,
  ViewEncapsulation,
  type ElementRef,
  type TemplateRef,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {
  MatDialog,
  MatDialogClose,
  MatDialogContent,
  MatDialogState,
  type MatDialogRef,
} from '@angular/material/dialog';
import {A2uiNode, A2uiOutlet} from 'a2ui-renderer';
import {A2uiGlyph} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiChild} from 'a2ui-renderer/protocol';
import {ownSymbols} from '../icon/own-symbols.generated';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {A2uiSurfaceTheme} from '../theme/surface-theme';

const namedElements = '[aria-label], img:not([alt=""])';
/** What shows even without text. */
const drawnElements = `img, :not(
  a2ui-text, a2ui-text *, a2ui-row, a2ui-column, a2ui-card, mat-card, a2ui-icon, .a2ui-icon-name,
  a2ui-button, a2ui-button > button, a2ui-button > button > span
)`;

/** Shows a trigger that opens live content in a dialog. With an empty trigger, shows the content. */
@Component({
  selector: 'a2ui-modal',
  imports: [A2uiGlyph, A2uiOutlet, MatDialogClose, MatDialogContent, MatIconButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './modal.scss',
  template: `
    <div
      #triggerBox
      class="a2ui-modal-trigger"
      [hidden]="isEmpty()"
      [attr.role]="actsAsButton() ? 'button' : null"
      [attr.tabindex]="actsAsButton() ? 0 : null"
      [attr.aria-haspopup]="actsAsButton() ? 'dialog' : null"
      [attr.aria-label]="actsAsButton() ? triggerLabel() : null"
      (click)="onClick($event)"
      (keydown.enter)="onKey($event)"
      (keydown.space)="onKey($event)"
    >
      <ng-container [a2uiOutlet]="trigger()?.id ? trigger() : undefined" />
    </div>
    @if (isEmpty()) {
      <ng-container [a2uiOutlet]="content()" />
    }
    <ng-template #dialogBody>
      <button matIconButton matDialogClose class="a2ui-modal-close" [aria-label]="labels.close">
        <a2ui-glyph [glyph]="closeGlyph" />
      </button>
      <mat-dialog-content class="a2ui-modal-content" tabindex="0">
        <ng-container [a2uiOutlet]="content()" />
      </mat-dialog-content>
    </ng-template>
  `,
})
export class A2uiModal {
  readonly trigger = input<A2uiChild>();
  readonly content = input<A2uiChild>();
  readonly accessibility = input<A2uiAccessibility>({});

  private readonly node = inject(A2uiNode);
  private readonly dialog = inject(MatDialog);
  private readonly direction = inject(Directionality);
  private readonly theme = inject(A2uiSurfaceTheme, {optional: true});
  private readonly viewContainerRef = inject(ViewContainerRef);
  private readonly triggerBox = viewChild.required<ElementRef<HTMLElement>>('triggerBox');
  private readonly dialogBody = viewChild.required<TemplateRef<unknown>>('dialogBody');
  private readonly holdsButton = signal(false);
  private readonly isNamed = signal(true);
  private readonly isBlank = signal(false);
  private opened?: MatDialogRef<unknown>;

  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  protected readonly closeGlyph = ownSymbols.close;

  /** A trigger with a button of its own needs no second one around it. */
  protected readonly actsAsButton = computed(() => {
    const trigger = this.trigger();
    return !(trigger && this.node.typeOf(trigger) === 'Button') && !this.holdsButton();
  });

  private readonly isMissing = computed(() => {
    const trigger = this.trigger();
    return !!trigger?.id && !this.node.typeOf(trigger);
  });

  /** A trigger, or a Button's label, may yet arrive. Content that shows stays through updates. */
  protected readonly isEmpty = linkedSignal({
    source: () => ({
      hasNothing: this.isMissing() || this.isBlank(),
      mayArrive: (this.isMissing() || !this.actsAsButton()) && !this.node.surface.settled(),
    }),
    computation: ({hasNothing, mayArrive}, previous?: {value: boolean}): boolean =>
      hasNothing && (!mayArrive || !!previous?.value),
  });

  protected readonly triggerLabel = computed(
    () => this.accessibility().label || (this.isNamed() ? null : this.labels.openDialog),
  );

  constructor() {
    inject(DestroyRef).onDestroy(() => this.opened?.close());

    // The dialog either holds the field that an action waits for, or would cover it.
    effect(() => {
      const leadsToField = this.node.reveal();
      if (!leadsToField) return;
      const content = this.content();
      untracked(() => (content && leadsToField(content) ? this.open() : this.opened?.close()));
    });

    // Only the page knows what is deep inside the trigger, custom components included.
    afterEveryRender({
      read: () => {
        const box = this.triggerBox().nativeElement;
        this.holdsButton.set(!!box.querySelector('button'));
        const hasText = !!box.textContent?.trim();
        this.isNamed.set(hasText || !!box.querySelector(namedElements));
        this.isBlank.set(!hasText && !box.querySelector(drawnElements));
      },
    });
  }

  protected onClick(event: Event): void {
    if (!(event.target as Element).closest('input, textarea, label')) this.open();
  }

  protected onKey(event: Event): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    this.open();
  }

  private open(): void {
    if (this.isEmpty() || this.opened?.getState() === MatDialogState.OPEN) return;
    const triggerText = this.triggerBox().nativeElement.innerText?.trim();
    this.opened = this.dialog.open(this.dialogBody(), {
      viewContainerRef: this.viewContainerRef,
      panelClass: ['a2ui-modal-panel', this.theme?.panelClass ?? []].flat(),
      direction: this.direction.value,
      ariaLabel: this.accessibility().label || triggerText || this.labels.dialog,
      autoFocus: 'dialog',
      width: '560px',
      maxWidth: 'calc(100vw - 32px)',
    });
  }
}
