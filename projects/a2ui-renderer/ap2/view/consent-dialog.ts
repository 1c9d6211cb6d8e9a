import {
  ChangeDetectionStrategy,
  Component,
  LOCALE_ID,
  inject,
  type EnvironmentInjector,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {
  MAT_DIALOG_DATA,
  MatDialog,
  MatDialogActions,
  MatDialogContent,
  MatDialogRef,
  MatDialogTitle,
} from '@angular/material/dialog';
import {takeUntil} from 'rxjs';
import {A2UI_PAYMENT_LABELS} from '../labels';
import {moneyFormat} from '../money';
import type {Order} from '../verify/verify-order';
import {OrderSummary} from './order-summary';

@Component({
  selector: 'a2ui-consent-dialog',
  imports: [MatButton, MatDialogActions, MatDialogContent, MatDialogTitle, OrderSummary],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: block;
      border-radius: inherit;
      background: var(--mat-dialog-container-color, var(--mat-sys-surface-container));
    }
    mat-dialog-actions {
      padding: 16px 24px 20px;
    }
    a {
      display: inline-block;
      margin-block-start: 12px;
      margin-inline-end: 16px;
      color: var(--mat-sys-primary);
      overflow-wrap: anywhere;
    }
  `,
  template: `
    <h2 matDialogTitle>{{ labels.consent }}</h2>
    <mat-dialog-content tabindex="0">
      <a2ui-order-summary [order]="order" />
      @for (link of links; track $index) {
        <a dir="auto" target="_blank" rel="noopener noreferrer" [href]="link.url">{{
          link.title || link.type.replaceAll('_', ' ')
        }}</a>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton (click)="answer(false, $event)">{{ labels.cancel }}</button>
      <button matButton="filled" (click)="answer(true, $event)">{{ labels.pay(total) }}</button>
    </mat-dialog-actions>
  `,
})
class ConsentDialog {
  private readonly dialog = inject(MatDialogRef);
  protected readonly order = inject<Order>(MAT_DIALOG_DATA);
  protected readonly labels = inject(A2UI_PAYMENT_LABELS);
  protected readonly links = this.order.checkout.links?.filter(({url}) => /^https:\/\//.test(url));
  protected readonly total = moneyFormat(
    this.order.checkout.currency,
    inject(LOCALE_ID),
  )(this.order.total);

  protected answer(consents: boolean, {detail: clicks}: MouseEvent): void {
    // An agent can place the card so that the second half of a double click lands here.
    if (clicks < 2) this.dialog.close(consents);
  }
}

/** Asks for consent. It has the app's injector and no `panelClass`, so nothing of a surface applies. */
export function openConsent(
  order: Order,
  injector: EnvironmentInjector,
): MatDialogRef<unknown, boolean> {
  const dialogs = injector.get(MatDialog);
  const dialog = dialogs.open<unknown, Order, boolean>(ConsentDialog, {
    data: order,
    injector,
    autoFocus: 'first-heading',
    // A double click would close it through the backdrop.
    disableClose: true,
    width: '440px',
    maxWidth: 'calc(100vw - 32px)',
  });
  dialog.keydownEvents().subscribe(({key}) => key === 'Escape' && dialog.close(false));
  // No other dialog, such as an agent's Modal, may cover a part of it.
  dialogs.afterOpened.pipe(takeUntil(dialog.afterClosed())).subscribe(() => dialog.close(false));
  return dialog;
}
