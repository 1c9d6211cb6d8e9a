import type {JsonObject} from 'a2ui-renderer/protocol';
import type {Example} from './example';
import {button, options, text} from './parts';

const orderFields = ['store', 'day', 'delivery', 'ranges', 'pallets', 'notify'];

/** Every kind of input, and an action that sends them. */
export const order: Example = {
  components: [
    {id: 'root', component: 'Card', child: 'form'},
    {
      id: 'form',
      component: 'Column',
      children: ['title', 'hint', 'where', ...orderFields.slice(2), 'line', 'buttons'],
    },
    text('title', 'Restock a store', 'h2'),
    text('hint', 'Orders placed by noon leave the warehouse on the same day.', 'caption'),
    {id: 'where', component: 'Row', children: ['store', 'day']},
    {id: 'store', component: 'TextField', label: 'Store', value: {path: '/store'}, weight: 1},
    {
      id: 'day',
      component: 'DateTimeInput',
      label: 'Deliver on',
      value: {path: '/day'},
      enableDate: true,
      weight: 1,
    },
    {
      id: 'delivery',
      component: 'ChoicePicker',
      label: 'Delivery',
      variant: 'mutuallyExclusive',
      options: options('Standard', 'Express'),
      value: {path: '/delivery'},
    },
    {
      id: 'ranges',
      component: 'ChoicePicker',
      label: 'Ranges',
      variant: 'multipleSelection',
      displayStyle: 'chips',
      options: options('Apparel', 'Electronics', 'Home'),
      value: {path: '/ranges'},
    },
    {
      id: 'pallets',
      component: 'Slider',
      label: 'Pallets',
      value: {path: '/pallets'},
      min: 1,
      max: 20,
    },
    {id: 'notify', component: 'CheckBox', label: 'Notify the store', value: {path: '/notify'}},
    {id: 'line', component: 'Divider'},
    {id: 'buttons', component: 'Row', children: ['cancel', 'place_order'], justify: 'end'},
    ...button('cancel', 'Cancel'),
    ...button(
      'place_order',
      'Place order',
      Object.fromEntries(orderFields.map(name => [name, {path: `/${name}`}])),
      {variant: 'primary'},
    ),
  ],
  data: {
    store: 'Old Town',
    day: '2027-03-15',
    delivery: ['standard'],
    ranges: ['apparel'],
    pallets: 6,
    notify: false,
  },
};

const check = (call: string, args: JsonObject, message: string): JsonObject => ({
  condition: {call, args},
  message,
});
const hasEmail = check('email', {value: {path: '/email'}}, 'Enter an email address');
const hasPassword = check(
  'length',
  {value: {path: '/password'}, min: 8},
  'Use 8 characters or more',
);

/** Checks, an obscured field and a formatted text. */
export const account: Example = {
  callsFunctions: true,
  components: [
    {id: 'root', component: 'Card', child: 'form'},
    {
      id: 'form',
      component: 'Column',
      children: ['title', 'email', 'password', 'seats', 'summary', 'create_account'],
    },
    text('title', 'Create a team account', 'h2'),
    {
      id: 'email',
      component: 'TextField',
      label: 'Email',
      value: {path: '/email'},
      checks: [hasEmail],
    },
    {
      id: 'password',
      component: 'TextField',
      label: 'Password',
      variant: 'obscured',
      value: {path: '/password'},
      checks: [hasPassword],
    },
    {id: 'seats', component: 'Slider', label: 'Seats', value: {path: '/seats'}, min: 1, max: 50},
    text('summary', {
      call: 'formatString',
      args: {
        value:
          "The plan has ${/seats} ${pluralize(value: ${/seats}, one: 'seat', other: 'seats')}.",
      },
      returnType: 'string',
    }),
    ...button(
      'create_account',
      'Create account',
      {email: {path: '/email'}, password: {path: '/password'}, seats: {path: '/seats'}},
      {variant: 'primary', checks: [hasEmail, hasPassword]},
    ),
  ],
  data: {email: '', password: '', seats: 5},
};
