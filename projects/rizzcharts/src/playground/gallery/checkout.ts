import {basicCatalog, checkoutDefinition, defineCatalog} from 'a2ui-renderer/protocol';
import type {Example} from './example';
import {button, text} from './parts';

/** The catalog as an agent knows it. */
export const shopCatalog = defineCatalog({
  id: 'urn:rizzcharts:catalog:demo-shop:v1',
  extends: basicCatalog,
  components: [checkoutDefinition],
});

/** A purchase from a demo merchant, whose agent can also try to cheat. */
export const checkout: Example = {
  catalog: shopCatalog,
  answer: action => import('../payments/demo-agent').then(m => m.answerShopper(action)),
  components: [
    {
      id: 'root',
      component: 'Column',
      align: 'start',
      children: ['title', 'note', 'offer', 'order', 'checkout'],
    },
    text('title', 'Demo checkout: no money moves', 'h2'),
    text(
      'note',
      'The merchant, the card and the signer are demos, with keys made in this page.',
      'caption',
    ),
    {
      id: 'offer',
      component: 'ChoicePicker',
      label: 'The agent sends',
      variant: 'mutuallyExclusive',
      displayStyle: 'chips',
      value: {path: '/offer'},
      options: [
        {label: 'An honest order', value: 'honest'},
        {label: 'A higher amount', value: 'amount'},
        {label: 'Another payee', value: 'payee'},
        {label: 'A forged order', value: 'forged'},
        {label: 'An expired order', value: 'expired'},
      ],
    },
    ...button('order', 'Go to checkout', {offer: {path: '/offer'}}),
    {
      id: 'checkout',
      component: 'Checkout',
      checkout: {path: '/order/checkout'},
      payment: {path: '/order/payment'},
      checkoutReceipt: {path: '/order/checkoutReceipt'},
      paymentReceipt: {path: '/order/paymentReceipt'},
      action: {event: {name: 'pay'}},
    },
  ],
  data: {offer: ['honest']},
};
