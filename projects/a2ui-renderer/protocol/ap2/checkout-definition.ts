import {defineComponent} from '../catalog/component-definition';
import {prop} from '../catalog/prop';

/** Room for about two thousand lines. */
const longestCheckout = 500_000;

/** Checkout: AP2's Trusted Surface, for a user who is present. It has no class, for agents. */
export const checkoutDefinition = /* @__PURE__ */ (() =>
  defineComponent({
    name: 'Checkout',
    description:
      'Shows a merchant-signed AP2 checkout, and asks the user to pay. Pass tokens on unchanged.',
    props: {
      checkout: prop.value(
        {type: 'string', maxLength: longestCheckout},
        {required: true, description: "The merchant's Checkout JWT."},
      ),
      payment: prop.value(
        {type: 'object'},
        {
          required: true,
          description:
            'The content of the Payment Mandate: payee {id, name}, payment_amount {amount in minor units, currency} and payment_instrument {id, type}.',
        },
      ),
      checkoutReceipt: prop.value(
        {type: 'string'},
        {description: "The merchant's Checkout Receipt JWT, once there is one."},
      ),
      paymentReceipt: prop.value(
        {type: 'string'},
        {description: "The payment processor's Payment Receipt JWT, once there is one."},
      ),
      action: prop.action({
        required: true,
        conceals: true,
        description: 'An event that is sent once the user has consented, with both mandates.',
        schema: {
          type: 'object',
          properties: {checkoutMandate: {type: 'string'}, paymentMandate: {type: 'string'}},
        },
      }),
    },
  }))();
