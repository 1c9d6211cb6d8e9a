import {DOCUMENT, Injectable, inject, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {fromEvent} from 'rxjs';
import type {A2uiMandates} from '../mandates';
import type {Order} from '../verify/verify-order';
import {referencesTo} from '../verify/verify-receipt';

/** What is kept of a signed order: hashes, with which nobody can pay. */
export type Approval = {
  key: string;
  version: string;
  checkoutReferences: string[];
  paymentReferences: string[];
};

const prefix = 'a2ui-ap2:';

/** Signs each order once, for every component, tab and visit of this browser. */
@Injectable({providedIn: 'root'})
export class Approvals {
  private readonly changes = signal(0);
  /** In memory alone, so that they can be sent again. */
  private readonly mandates = new Map<string, A2uiMandates>();

  constructor() {
    fromEvent(inject(DOCUMENT).defaultView!, 'storage')
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.changes.update(count => count + 1));
  }

  /** The approval of any version of an order. Reactive. It throws if storage is blocked. */
  find({key}: Order): Approval | undefined {
    this.changes();
    return JSON.parse(localStorage.getItem(prefix + key) ?? 'null') ?? undefined;
  }

  /** The mandates that this page made for an order. Reactive. */
  mandatesOf({version}: Order): A2uiMandates | undefined {
    this.changes();
    return this.mandates.get(version);
  }

  /** Runs `sign`, unless the order is signed or is being signed. */
  async signOnce(order: Order, sign: () => Promise<A2uiMandates>): Promise<Approval | undefined> {
    const {key, version} = order;
    return navigator.locks.request(prefix + key, {ifAvailable: true}, async lock => {
      if (!lock || this.find(order)) return undefined;
      const {checkoutMandate, paymentMandate} = await sign();
      const approval: Approval = {
        key,
        version,
        checkoutReferences: await referencesTo(checkoutMandate),
        paymentReferences: await referencesTo(paymentMandate),
      };
      // If this throws, the mandates are lost: none leaves without a record.
      localStorage.setItem(prefix + key, JSON.stringify(approval));
      this.mandates.set(version, {checkoutMandate, paymentMandate});
      this.changes.update(count => count + 1);
      return approval;
    });
  }
}
