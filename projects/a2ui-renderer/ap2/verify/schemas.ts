// The parts of AP2 v0.2's objects that a Trusted Surface reads.
import {Validator, type Schema} from '@cfworker/json-schema';
import type {SchemaValue} from 'a2ui-renderer/protocol';
import {decodeJwt} from 'jose';

const text = {type: 'string', maxLength: 2000} as const;
const largest = Number.MAX_SAFE_INTEGER;
const amount = {type: 'integer', minimum: -largest, maximum: largest} as const;

const merchant = {
  type: 'object',
  required: ['id', 'name'],
  properties: {id: text, name: text, website: text},
} as const;

const totals = {
  type: 'array',
  items: {
    type: 'object',
    required: ['type', 'amount'],
    properties: {type: text, display_text: text, amount},
  },
} as const;

const line = {
  type: 'object',
  required: ['item', 'quantity', 'totals'],
  properties: {
    item: {type: 'object', required: ['title', 'price'], properties: {title: text, price: amount}},
    quantity: {...amount, minimum: 1},
    totals,
  },
} as const;

const link = {
  type: 'object',
  required: ['type', 'url'],
  properties: {type: text, url: text, title: text},
} as const;

export const checkoutSchema = {
  type: 'object',
  required: ['id', 'merchant', 'line_items', 'status', 'currency', 'totals'],
  properties: {
    id: text,
    merchant,
    line_items: {type: 'array', items: line},
    status: text,
    currency: text,
    totals,
    links: {type: 'array', items: link},
    messages: {type: 'array', items: {type: 'object', properties: {type: text, content: text}}},
    expires_at: {type: 'string', format: 'date-time'},
    exp: {type: 'number'},
    nbf: {type: 'number'},
  },
} as const;

export const paymentSchema = {
  type: 'object',
  required: ['payee', 'payment_amount', 'payment_instrument'],
  properties: {
    vct: {enum: ['mandate.payment.1']},
    transaction_id: text,
    payee: merchant,
    payment_amount: {
      type: 'object',
      required: ['amount', 'currency'],
      properties: {amount, currency: text},
    },
    payment_instrument: {
      type: 'object',
      required: ['id', 'type'],
      properties: {id: text, type: text},
    },
  },
} as const;

export const receiptSchema = {
  type: 'object',
  required: ['status', 'reference'],
  properties: {
    status: {enum: ['Success', 'Error']},
    reference: text,
    error_description: text,
    order_id: text,
    payment_id: text,
  },
} as const;

/** Its `payment_id` tells it from a Checkout Receipt, where one key signs both. */
export const paymentReceiptSchema = {
  ...receiptSchema,
  required: [...receiptSchema.required, 'payment_id'],
} as const;

export type Checkout = SchemaValue<typeof checkoutSchema>;
export type Receipt = SchemaValue<typeof receiptSchema>;

/** Gives a value the type of its schema, or says what is wrong with it. */
export function read<S extends object>(schema: S, value: unknown): SchemaValue<S> | string {
  const fault = new Validator(schema as Schema).validate(value).errors.at(-1);
  return fault ? `${fault.instanceLocation}: ${fault.error}` : (value as SchemaValue<S>);
}

/** Reads a JWT's claims as `read` does. It checks no signature. */
export function readClaims<S extends object>(schema: S, jwt: string): SchemaValue<S> | string {
  try {
    return read(schema, decodeJwt(jwt));
  } catch {
    return 'It is no JWT.';
  }
}
