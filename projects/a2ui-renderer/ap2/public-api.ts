export {checkoutComponent} from './checkout-component';
export {A2UI_PAYMENT_LABELS} from './labels';
export type {
  A2uiMandateContent,
  A2uiMandates,
  A2uiMerchant,
  A2uiPaymentInstrument,
} from './mandates';
export {signMandates, type A2uiSigningKey} from './sign/sign-mandates';
export {withPayments, type A2uiPaymentOptions, type A2uiTrustedMerchant} from './with-payments';
