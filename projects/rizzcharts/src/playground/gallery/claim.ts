import {businessCatalog, type Json, type JsonObject} from 'a2ui-renderer/protocol';
import {answerClaim, claimedInvoice} from './claim-agent';
import type {Example} from './example';
import {button, options, text} from './parts';

const call = (name: string, args: JsonObject = {}): JsonObject => ({call: name, args});
const needs = (path: string, message: string): JsonObject => ({
  condition: call('required', {value: {path}}),
  message,
});
const column = (id: string, ...children: string[]): JsonObject => ({
  id,
  component: 'Column',
  children,
});
const money = (id: string, label: string, value: Json): JsonObject => ({
  id,
  component: 'Metric',
  label,
  value,
  currency: 'USD',
});

const total = call('sum', {values: {path: '/claim/items'}, field: 'price', times: 'quantity'});
const payout = call('subtract', {a: total, b: {path: '/claim/refunded'}});

const incident: JsonObject[] = [
  column('incident', 'policy', 'cause', 'if_theft', 'dates'),
  {
    id: 'policy',
    component: 'Autocomplete',
    label: 'Policy',
    placeholder: 'Number or holder, such as bakery',
    value: {path: '/claim/policy'},
    search: {event: {name: 'search'}},
    results: {path: '/policies'},
    checks: [needs('/claim/policy', 'Choose a policy.')],
  },
  {
    id: 'cause',
    component: 'Select',
    label: 'Cause',
    value: {path: '/claim/cause'},
    options: options('Water', 'Fire', 'Storm', 'Theft'),
  },
  {
    id: 'if_theft',
    component: 'If',
    condition: call('equals', {a: {path: '/claim/cause'}, b: 'theft'}),
    child: 'report',
  },
  {
    id: 'report',
    component: 'TextField',
    label: 'Police report',
    value: {path: '/claim/report'},
    checks: [needs('/claim/report', 'A theft needs the number of its police report.')],
  },
  {
    id: 'dates',
    component: 'DateRange',
    label: 'When it happened',
    start: {path: '/claim/from'},
    end: {path: '/claim/to'},
    max: call('today'),
    presets: ['today', 'yesterday', 'last7Days', 'lastMonth'],
    checks: [needs('/claim/from', 'Enter the first and the last day.')],
  },
];

const damage: JsonObject[] = [
  column('damage', 'items', 'items_foot', 'rule', 'paperwork', 'photos'),
  {
    id: 'items',
    component: 'Table',
    title: 'Damaged items',
    rows: {path: '/claim/items'},
    columns: [
      {key: 'item', label: 'Item', editable: true, required: true},
      {key: 'quantity', label: 'Quantity', type: 'number', editable: true, required: true, min: 1},
      {key: 'price', label: 'Price', type: 'currency', editable: true, required: true, min: 0},
    ],
    rowActions: {componentId: 'remove', path: '/claim/items'},
  },
  {
    id: 'remove',
    component: 'Button',
    child: 'remove_icon',
    variant: 'borderless',
    action: {functionCall: call('removeRow')},
    accessibility: {label: call('formatString', {value: 'Remove ${item}'})},
  },
  {id: 'remove_icon', component: 'Icon', name: 'delete'},
  {id: 'items_foot', component: 'Row', justify: 'spaceBetween', children: ['add', 'total']},
  ...button(
    'add',
    'Add item',
    {},
    {
      action: {
        functionCall: call('addRow', {
          path: '/claim/items',
          value: {id: '', item: '', quantity: 1, price: null},
        }),
      },
    },
  ),
  {
    ...text(
      'total',
      call('formatString', {
        value:
          "**Total ${formatCurrency(value: ${sum(values: /claim/items, field: 'price', times: 'quantity')}, currency: 'USD')}**",
      }),
    ),
    accessibility: {live: 'polite'},
  },
  {id: 'rule', component: 'Divider'},
  {id: 'paperwork', component: 'Grid', minTileWidth: 220, children: ['invoice', 'refunded']},
  {
    id: 'invoice',
    component: 'TextField',
    label: 'Invoice number',
    value: {path: '/claim/invoice'},
    checks: [
      needs('/claim/invoice', 'Enter the number of the invoice.'),
      {
        condition: call('not', {value: {path: '/errors/invoice'}}),
        message: 'This invoice has been claimed before.',
      },
    ],
  },
  {
    id: 'refunded',
    component: 'NumberField',
    label: 'Refunded by others',
    format: 'currency',
    currency: 'USD',
    min: 0,
    max: total,
    value: {path: '/claim/refunded'},
  },
  {
    id: 'photos',
    component: 'FileUpload',
    label: 'Photo of the damage',
    accept: 'image/*',
    value: {path: '/claim/photos'},
  },
];

const review: JsonObject[] = [
  column('review', 'figures', 'cover', 'details', 'truthful', 'created'),
  {id: 'figures', component: 'Grid', minTileWidth: 120, children: ['claimed', 'payout']},
  money('claimed', 'Damage', total),
  money('payout', 'To be paid', payout),
  {
    id: 'cover',
    component: 'Progress',
    label: 'Share of the $10,000 cover',
    value: total,
    max: 10_000,
  },
  {
    id: 'details',
    component: 'Accordion',
    sections: [
      {title: 'Incident', summary: {path: '/claim/policy'}, child: 'period'},
      {title: 'What happens next', child: 'next_steps'},
    ],
  },
  text(
    'period',
    call('formatString', {
      value:
        "From ${formatDate(value: /claim/from, format: 'MMM d, y')} to ${formatDate(value: /claim/to, format: 'MMM d, y')}.",
    }),
  ),
  text('next_steps', 'An assessor calls within two working days.'),
  {
    id: 'truthful',
    component: 'CheckBox',
    label: 'These details are true',
    value: {path: '/claim/truthful'},
    checks: [{condition: {path: '/claim/truthful'}, message: 'Confirm the details first.'}],
  },
  {
    id: 'created',
    component: 'Alert',
    tone: 'success',
    title: {path: '/receipt/title'},
    text: {path: '/receipt/text'},
  },
  ...button(
    'submit',
    'Submit claim',
    {claim: {path: '/claim'}},
    {
      variant: 'primary',
      confirm: 'Submit this claim? It cannot be changed afterwards.',
    },
  ),
];

/** A claim in three steps. Only the search and the submission go to the agent. */
export const claim: Example = {
  catalog: businessCatalog,
  callsFunctions: true,
  answer: answerClaim,
  components: [
    {id: 'root', component: 'Card', child: 'page', disabled: {path: '/locked'}},
    column('page', 'header', 'steps'),
    {id: 'header', component: 'Row', justify: 'spaceBetween', children: ['title', 'status']},
    text('title', 'New claim', 'h2'),
    {id: 'status', component: 'Badge', text: {path: '/status/text'}, tone: {path: '/status/tone'}},
    {
      id: 'steps',
      component: 'Stepper',
      steps: [
        {title: 'Incident', child: 'incident'},
        {title: 'Damage', child: 'damage'},
        {title: 'Review', child: 'review'},
      ],
      finish: 'submit',
    },
    ...incident,
    ...damage,
    ...review,
  ],
  data: {
    status: {text: 'Draft', tone: 'neutral'},
    claim: {
      cause: 'water',
      items: [
        {id: 'floor', item: 'Floorboards', quantity: 12, price: 64.9},
        {id: 'shelf', item: 'Shelving', quantity: 2, price: 189.99},
      ],
      invoice: claimedInvoice,
      refunded: null,
      photos: [],
      truthful: false,
    },
  },
};
