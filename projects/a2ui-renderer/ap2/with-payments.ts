import {InjectionToken} from '@angular/core';
import type {A2uiFeature} from 'a2ui-renderer';
import type {
  A2uiMandateContent,
  A2uiMandates,
  A2uiMerchant,
  A2uiPaymentInstrument,
} from './mandates';

/** A merchant that the app trusts. The user sees this name and website, whatever a checkout says. */
export interface A2uiTrustedMerchant extends A2uiMerchant {
  /** The public keys that sign its checkouts and Checkout Receipts. */
  readonly keys: readonly JsonWebKey[];
  /** The public keys with which its payment processor signs Payment Receipts. */
  readonly processorKeys: readonly JsonWebKey[];
}

/** What a Checkout needs of the app. Each function runs in an injection context. */
export interface A2uiPaymentOptions {
  /** Finds a trusted merchant. The id is the agent's, and not yet verified. */
  merchant(id: string): A2uiTrustedMerchant | undefined | Promise<A2uiTrustedMerchant | undefined>;
  /** Finds one of the user's payment methods. The id is the agent's. */
  instrument(
    id: string,
  ): A2uiPaymentInstrument | undefined | Promise<A2uiPaymentInstrument | undefined>;
  /** Authenticates the user, and signs. If it rejects, the user may consent again. */
  sign(content: A2uiMandateContent): Promise<A2uiMandates>;
}

export const PAYMENTS = /* @__PURE__ */ new InjectionToken<A2uiPaymentOptions>('A2UI withPayments');

/**
 * Tells `checkoutComponent` whom to trust, and how to sign.
 *
 * ```ts
 * withPayments({
 *   merchant: id => merchants.get(id),
 *   instrument: id => inject(Wallet).find(id),
 *   sign: content => inject(Wallet).sign(content),
 * });
 * ```
 */
export function withPayments(options: A2uiPaymentOptions): A2uiFeature {
  return {providers: [{provide: PAYMENTS, useValue: options}]};
}
