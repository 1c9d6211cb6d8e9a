/** A merchant, as AP2 names one. */
export interface A2uiMerchant {
  readonly id: string;
  readonly name: string;
  readonly website?: string;
}

/** One of the user's ways to pay. It holds no card number. */
export interface A2uiPaymentInstrument {
  readonly id: string;
  /** Such as `card`. */
  readonly type: string;
  /** What the user knows it by, such as "Visa ···· 4242". */
  readonly description: string;
}

/** What the user has consented to: the claims of AP2's two closed mandates. */
export interface A2uiMandateContent {
  readonly checkout: {
    readonly vct: 'mandate.checkout.1';
    readonly checkout_jwt: string;
    readonly checkout_hash: string;
    readonly iat: number;
    readonly exp: number;
  };
  readonly payment: {
    readonly vct: 'mandate.payment.1';
    readonly transaction_id: string;
    readonly payee: A2uiMerchant;
    readonly payment_amount: {readonly amount: number; readonly currency: string};
    readonly payment_instrument: A2uiPaymentInstrument;
    readonly iat: number;
    readonly exp: number;
  };
}

/** The signed mandates, each an SD-JWT whose `_sd_alg` is `sha-256`. */
export interface A2uiMandates {
  readonly checkoutMandate: string;
  readonly paymentMandate: string;
}
