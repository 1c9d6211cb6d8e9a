import type {ImportChoices, Role} from '../preview';
import {simplify} from './headers';

/** What is particular to one program's export. The user's choices come before all of it. */
export interface KnownLayout extends Pick<ImportChoices, 'amounts' | 'discounts' | 'treatments'> {
  /** Headers that show the layout when all are there. */
  readonly signs: readonly string[];
  /** Headers by role, best first. Other columns are read as in any file. */
  readonly roles: Partial<Record<Role, readonly string[]>>;
  /** For a file that shows none. */
  readonly currency?: string;
  /** The headers that add up to an order's total with tax and shipping. A refund is a part of it. */
  readonly paid?: readonly string[];
  /** The headers that add up to what a refund has left of that. Without one, they are zero. */
  readonly kept?: readonly string[];
  /** Whether an order of several lines has one more, without a product, that sums them up. */
  readonly hasOrderRows?: boolean;
  /** The header of a line's own part of its order's discount. */
  readonly lineDiscount?: string;
  /** Whether negative sales and positive refunds are the seller's own purchases. */
  readonly hasSpending?: boolean;
}

/** A cart's items and an invoice repeat their payment. The rest is the seller's own card. */
const payPalTypes = leftOut(
  ...['shopping cart item', 'invoice item', 'invoice sent', 'invoice received', 'request sent'],
  ...['general paypal debit card transaction', 'debit card cash back bonus'],
  ...['non reference credit payment', 'void of authorization'],
);

function leftOut(...types: string[]): KnownLayout['treatments'] {
  return Object.fromEntries(types.map(type => [type, 'leave_out']));
}

const layouts: Record<string, KnownLayout> = {
  'Shopify orders': {
    signs: ['Name', 'Lineitem price', 'Lineitem quantity'],
    roles: {
      order: ['Name'],
      date: ['Created at'],
      amount: ['Subtotal'],
      discount: ['Discount Amount', 'Lineitem discount'],
      channel: ['Source'],
      dimension: ['Fulfillment Status', 'Lineitem fulfillment status'],
      ignored: ['Id', 'Total', 'Outstanding Balance', 'Receipt Number', 'Note Attributes'],
    },
    amounts: 'per_order',
    paid: ['Total'],
    lineDiscount: 'Lineitem discount',
  },
  'WooCommerce orders': {
    signs: ['Order Number', 'Item Cost'],
    roles: {
      amount: ['Order Subtotal Amount', 'Order Total Amount'],
      price: ['Item Cost'],
      discount: ['Cart Discount Amount'],
      refund: ['Order Refund Amount'],
      // One coupon's part of the cart's discount.
      sum: ['Discount Amount'],
      city: ['City (Shipping)', 'City (Billing)'],
      state: ['State Code (Shipping)', 'State Code (Billing)'],
    },
    amounts: 'per_order',
    paid: ['Order Total Amount'],
  },
  'Tiendanube orders': {
    signs: ['Subtotal de productos', 'Estado del pago'],
    roles: {
      amount: ['Subtotal de productos'],
      discount: ['Descuento'],
      // The number and the floor of the buyer's house.
      personal: ['Número', 'Piso'],
      ignored: ['Total', 'Identificador de la orden'],
    },
    amounts: 'per_order',
    discounts: 'subtract',
  },
  'Magento orders': {
    signs: ['Purchase Point', 'Grand Total (Purchased)'],
    roles: {},
    paid: ['Grand Total (Purchased)'],
  },
  'Stripe payments in the account’s currency': {
    signs: ['Converted Amount', 'Converted Currency'],
    roles: {
      amount: ['Converted Amount'],
      refund: ['Converted Amount Refunded', 'Amount Refunded'],
      currency: ['Converted Currency'],
      status: ['Captured'],
      country: ['Card Address Country'],
      dimension: ['Currency'],
      ignored: ['Amount', 'Amount Refunded', 'Invoice ID', 'Invoice Number'],
    },
    treatments: {true: 'count', false: 'leave_out'},
  },
  'Stripe payments': {
    signs: ['Amount', 'Captured'],
    roles: {status: ['Captured'], ignored: ['Invoice ID', 'Invoice Number']},
    treatments: {true: 'count', false: 'leave_out'},
  },
  Square: {
    signs: ['Gross Sales', 'Discounts', 'Net Sales'],
    roles: {
      amount: ['Net Sales'],
      refund: ['Partial Refunds'],
      ignored: ['Details', 'Count', 'Time Zone', 'Deposit Details'],
    },
    amounts: 'per_line',
  },
  PayPal: {
    signs: ['Gross', 'Fee', 'Net'],
    roles: {amount: ['Gross'], order: ['Transaction ID'], ignored: ['Balance']},
    amounts: 'per_line',
    discounts: 'included',
    treatments: payPalTypes,
    hasSpending: true,
  },
  'PayPal without fees': {
    signs: ['TimeZone', 'Type', 'Amount', 'Balance'],
    roles: {ignored: ['Balance']},
    treatments: payPalTypes,
    hasSpending: true,
  },
  'PayPal in German': {
    signs: ['Brutto', 'Gebühr', 'Netto'],
    roles: {amount: ['Brutto'], order: ['Transaktionscode'], ignored: ['Guthaben']},
    discounts: 'included',
    hasSpending: true,
  },
  'Amazon orders': {
    signs: ['purchase-date', 'item-price'],
    roles: {
      amount: ['item-price'],
      quantity: ['quantity', 'quantity-purchased', 'quantity-shipped'],
      discount: ['item-promotion-discount'],
      order: ['amazon-order-id', 'order-id'],
    },
    amounts: 'per_line',
    discounts: 'subtract',
  },
  'Amazon transactions': {
    signs: ['settlement id', 'product sales'],
    roles: {
      amount: ['product sales'],
      discount: ['promotional rebates'],
      product: ['description'],
      city: ['order city'],
      state: ['order state'],
      personal: ['order postal'],
      ignored: ['total'],
    },
    amounts: 'per_line',
    discounts: 'subtract',
    treatments: leftOut('adjustment'),
  },
  'Etsy order items': {
    signs: ['Listing ID', 'Item Total'],
    roles: {amount: ['Item Total'], order: ['Order ID'], id: ['Transaction ID']},
    amounts: 'per_order',
    discounts: 'subtract',
  },
  'Etsy orders': {
    signs: ['Order Value', 'Order Net'],
    roles: {amount: ['Order Value']},
    discounts: 'subtract',
    paid: ['Order Net', 'Card Processing Fees'],
    kept: ['Adjusted Net Order Amount', 'Adjusted Card Processing Fees'],
  },
  'eBay orders': {
    signs: ['Sales Record Number', 'Sold For'],
    roles: {price: ['Sold For'], item: ['Item Number'], ignored: ['Total Price']},
    hasOrderRows: true,
  },
  'eBay transactions': {
    signs: ['Gross transaction amount', 'Payout currency'],
    roles: {amount: ['Gross transaction amount'], currency: ['Transaction currency']},
    amounts: 'per_line',
    treatments: leftOut('shipping label', 'hold', 'charge', 'adjustment', 'purchase'),
  },
  'Toast items': {
    signs: ['Item Selection Id', 'Net Price'],
    roles: {amount: ['Net Price'], id: ['Item Selection Id']},
    amounts: 'per_line',
  },
  QuickBooks: {
    signs: ['Num', 'Amount'],
    roles: {order: ['Num'], customer: ['Customer', 'Name'], ignored: ['Balance']},
    amounts: 'per_line',
    // A payment settles an invoice that is counted already.
    treatments: leftOut('payment'),
  },
  'Online Retail': {
    signs: ['StockCode', 'Description', 'Country'],
    roles: {product: ['Description']},
    currency: 'GBP',
  },
};

export function layoutOf(headers: readonly string[]): KnownLayout {
  const present = new Set(headers.map(simplify));
  const known = Object.values(layouts).find(({signs}) =>
    signs.every(sign => present.has(simplify(sign))),
  );
  return known ?? {signs: [], roles: {}};
}
