import {isPlatformBrowser} from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  EnvironmentInjector,
  ErrorHandler,
  Injector,
  PLATFORM_ID,
  PendingTasks,
  afterNextRender,
  computed,
  effect,
  inject,
  input,
  output,
  resource,
  runInInjectionContext,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import type {MatDialogRef} from '@angular/material/dialog';
import {A2uiNode} from 'a2ui-renderer';
import type {JsonObject} from 'a2ui-renderer/protocol';
import {firstValueFrom} from 'rxjs';
import {A2UI_PAYMENT_LABELS} from '../labels';
import type {A2uiMandates} from '../mandates';
import {Approvals, type Approval} from '../sign/approvals';
import {mandateContent} from '../sign/mandate-content';
import {Refusal, lapseOf, verifyOrder, type Order} from '../verify/verify-order';
import {verifyReceipt} from '../verify/verify-receipt';
import {PAYMENTS} from '../with-payments';
import {openConsent} from './consent-dialog';
import {OrderSummary} from './order-summary';
import {statusAfterSigning, type Receipts, type Status} from './status';

/** Shows an order once it is verified, asks for consent, and shows what the receipts say. */
@Component({
  selector: 'a2ui-checkout',
  imports: [MatButton, OrderSummary],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './checkout.html',
  styleUrl: './checkout.scss',
  host: {'[class.empty]': '!order() && !status()'},
})
export class A2uiCheckout {
  readonly checkout = input<string>();
  readonly payment = input<JsonObject>();
  readonly checkoutReceipt = input<string>();
  readonly paymentReceipt = input<string>();
  readonly action = output<A2uiMandates>();

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_PAYMENT_LABELS);
  private readonly app = inject(PAYMENTS);
  private readonly injector = inject(Injector);
  private readonly life = inject(DestroyRef);
  /** A server verifies nothing, since only the browser knows what is signed. */
  private readonly approvals = isPlatformBrowser(inject(PLATFORM_ID)) && inject(Approvals);
  private readonly statusBox = viewChild.required<ElementRef<HTMLElement>>('statusBox');

  /** Carries the approval to a browser that restores a snapshot. */
  private readonly saved = this.node.state<Approval | null>('approval', null);
  /** When the user last acted. */
  private readonly actedAt = signal(0);
  private readonly notice = signal<'changed' | 'notSigned' | undefined>(undefined);
  private readonly isSigning = signal(false);
  private readonly receiptTokens = computed(() => [this.checkoutReceipt(), this.paymentReceipt()]);
  /** The receipts that were there before this order was signed, and so are for another. */
  private readonly earlier = signal<{key: string; tokens: unknown[]} | undefined>(undefined);
  private dialog?: MatDialogRef<unknown, boolean>;

  /** As text, so that the same data, sent again, is no change. */
  private readonly request = computed(() =>
    this.approvals && this.checkout() && this.payment()
      ? JSON.stringify([this.checkout(), this.payment()])
      : undefined,
  );
  private readonly verification = resource({
    params: this.request,
    loader: ({params}) => this.verify(...(JSON.parse(params) as [string, JsonObject])),
  });

  /** Compared by value, so that another tab's use of storage does not unsettle a receipt. */
  private readonly approval = computed(
    () => {
      const order = this.verification.value();
      if (!order || order instanceof Refusal || !this.approvals) return undefined;
      const saved = this.saved();
      return this.approvals.find(order) ?? (saved?.key === order.key ? saved : undefined);
    },
    {equal: (a, b) => JSON.stringify(a) === JSON.stringify(b)},
  );

  private readonly verdict = computed(() => {
    const order = this.verification.value();
    if (!order) return this.missingPart();
    if (order instanceof Refusal) return order;
    const approval = this.approval();
    if (!approval) return lapseOf(order, Math.max(this.actedAt(), Date.now())) ?? order;
    return approval.version === order.version ? order : new Refusal('alreadyApproved');
  });

  protected readonly order = computed(() => {
    const verdict = this.verdict();
    return verdict instanceof Refusal ? undefined : verdict;
  });

  private readonly receipts = resource({
    params: () => {
      const [merchant, approval] = [this.order()?.merchant, this.approval()];
      const earlier = this.earlier();
      const tokens = this.receiptTokens().map(token =>
        earlier?.key === approval?.key && earlier?.tokens.includes(token) ? undefined : token,
      );
      return merchant && approval && {...merchant, ...approval, tokens};
    },
    loader: async ({params: {tokens, keys, processorKeys, ...signed}}): Promise<Receipts> => ({
      checkout: await verifyReceipt('checkout', tokens[0], keys, signed.checkoutReferences),
      payment: await verifyReceipt('payment', tokens[1], processorKeys, signed.paymentReferences),
    }),
  });

  protected readonly status = computed((): Status | undefined => {
    const [verdict, notice, labels] = [this.verdict(), this.notice(), this.labels];
    if (verdict instanceof Refusal)
      return {tone: 'problem', title: labels.refused, details: [labels[verdict.reason]]};
    if (!verdict) {
      const isExpected = this.checkout() || this.payment() || !this.node.surface.settled();
      return isExpected ? {tone: 'waiting', title: labels.checking} : undefined;
    }
    if (this.approval())
      return statusAfterSigning(this.receipts.value() ?? {}, this.node.busy(), labels);
    if (this.isSigning()) return {tone: 'waiting', title: labels.signing};
    return notice && {tone: 'problem', title: labels[notice]};
  });

  protected readonly canReview = computed(() => !this.approval() && !this.isSigning());
  /** The mandates of the order on show, until a receipt answers them. */
  protected readonly unanswered = computed(() => {
    const order = this.order();
    const isOpen = !this.status()?.isAnswered && !this.receipts.isLoading();
    return order && isOpen && this.approvals ? this.approvals.mandatesOf(order) : undefined;
  });

  constructor() {
    this.life.onDestroy(() => this.dialog?.close(false));
    effect(() => {
      this.request();
      untracked(() => this.notice.set(this.dialog && 'changed'));
      this.dialog?.close(false);
    });
    effect(() => {
      if (this.node.readOnly() || this.approval()) this.dialog?.close(false);
    });
    effect(() => {
      const verdict = this.verdict();
      // Until the agent has finished, a checkout may stand beside the last one's payment.
      if (verdict instanceof Refusal && verdict.cause && this.node.surface.settled())
        untracked(() => this.node.report(verdict.cause!));
    });
  }

  protected async review(): Promise<void> {
    this.actedAt.set(Date.now());
    const order = this.order();
    if (!order || this.dialog || !this.canReview() || this.node.readOnly()) return;
    this.notice.set(undefined);
    this.dialog = openConsent(order, this.injector.get(EnvironmentInjector));
    const consents = await firstValueFrom(this.dialog.afterClosed(), {defaultValue: false});
    this.dialog = undefined;
    if (consents && !this.life.destroyed)
      this.injector.get(PendingTasks).run(() => this.pay(order));
  }

  private async pay(order: Order): Promise<void> {
    this.isSigning.set(true);
    this.statusBox().nativeElement.focus({preventScroll: true});
    // What the agent has sent by now reaches the inputs with the next render.
    await this.nextRender();
    this.actedAt.set(Date.now());
    try {
      if (!this.shows(order)) return this.notice.set('changed');
      if (!this.approvals || this.approval()) return;
      const content = mandateContent(order, Date.now());
      this.earlier.set({key: order.key, tokens: this.receiptTokens()});
      const approval = await this.approvals.signOnce(order, () =>
        this.inContext(() => this.app.sign(content)),
      );
      if (this.life.destroyed) return;
      // Another tab or copy is signing it, and may yet fail.
      if (!approval) return this.notice.set('notSigned');
      this.saved.set(approval);
      if (this.shows(order)) this.action.emit(this.approvals.mandatesOf(order)!);
      else this.notice.set('notSigned');
    } catch (error) {
      // The app's own error is not for the agent.
      this.notice.set('notSigned');
      this.injector.get(ErrorHandler).handleError(error);
    } finally {
      this.isSigning.set(false);
    }
  }

  private shows({version}: Order): boolean {
    return !this.life.destroyed && this.order()?.version === version && !this.node.readOnly();
  }

  private async verify(checkout: string, payment: JsonObject): Promise<Order | Refusal> {
    try {
      const order = await verifyOrder(checkout, payment, {
        merchant: id => this.inContext(() => this.app.merchant(id)),
        instrument: id => this.inContext(() => this.app.instrument(id)),
      });
      // Without storage, nothing could tell whether it is signed.
      if (!(order instanceof Refusal) && this.approvals) this.approvals.find(order);
      return order;
    } catch (error) {
      if (!this.life.destroyed) this.injector.get(ErrorHandler).handleError(error);
      return new Refusal('invalid');
    }
  }

  private missingPart(): Refusal | undefined {
    const isHalf = !this.checkout() !== !this.payment() && this.node.surface.settled();
    return isHalf ? new Refusal('invalid', 'It needs both a checkout and a payment.') : undefined;
  }

  private inContext<T>(run: () => T): T {
    return runInInjectionContext(this.injector, run);
  }

  private nextRender(): Promise<void> {
    return new Promise(resolve => {
      afterNextRender(resolve, {injector: this.injector});
      this.life.onDestroy(resolve);
    });
  }
}
