import {defineComponent, type ComponentDefinition} from '../catalog/component-definition';
import {disabledProp} from '../catalog/disabled-prop';
import {prop, type A2uiChild, type Prop} from '../catalog/prop';
import type {Json, JsonObject, JsonSchema} from '../json';
import {currencyCode} from './currency-code';
import {itemSpellings, lenientList} from './lenient-list';
import type {OptionalValue} from './upstream-components';

type TableProps = {
  title: OptionalValue<string>;
  rows: Prop<'value', Json[]>;
  columns: Prop<'value', Json[]>;
  pageSize: Prop<'literal', number>;
  action: Prop<'action'>;
  filterable: Prop<'literal', boolean>;
  selection: Prop<'model', Json[]>;
  selectionMode: Prop<'literal', 'multiple' | 'single'>;
  rowActions: Prop<'children', readonly A2uiChild[]>;
  pageAction: Prop<'action'>;
  offset: OptionalValue<number>;
  rowCount: OptionalValue<number>;
  totals: OptionalValue<JsonObject>;
  disabled: typeof disabledProp;
};

/** Defines Table. */
export function dashboardTable(): ComponentDefinition<TableProps> {
  return defineComponent({
    name: 'Table',
    description:
      'Shows records in columns that the user can sort and page through, and optionally filter, select and edit.',
    props: {
      title: prop.value({type: 'string'}),
      rows: lenientList({
        required: true,
        // The table shortens its cells.
        maxLength: 2_000_000,
        description:
          'One object per row, with a unique id. Send numbers as numbers, and dates in ISO 8601.',
      }),
      columns: lenientList({description: 'The default is every field of the first rows.'}),
      pageSize: prop.literal({type: 'integer', minimum: 1, maximum: 200, default: 10}),
      action: prop.action({
        description:
          "Fires when the user picks a row. The row, and the row's id if it has one, join the context.",
        schema: {type: 'object', properties: {id: {}, row: {type: 'object'}}},
      }),
      filterable: prop.literal({type: 'boolean', default: false}),
      selection: prop.model(
        {type: 'array', default: []},
        {description: "Bind it to let the user select rows. It holds the rows' ids."},
      ),
      selectionMode: prop.literal({
        type: 'string',
        enum: ['multiple', 'single'],
        default: 'multiple',
      }),
      rowActions: prop.children({
        virtual: true,
        description: 'Buttons for each row: a template over the same path as rows.',
      }),
      pageAction: prop.action({
        description:
          'Makes rows one page of a longer list. Fires with offset, limit, sortBy, descending, filter and editedRows. Answer by writing rows, offset and rowCount.',
        schema: {type: 'object'},
      }),
      offset: prop.value(
        {type: 'integer', minimum: 0},
        {description: 'How many rows come before this page.'},
      ),
      rowCount: prop.value(
        {type: 'integer', minimum: 0},
        {description: 'The rows of all pages that match the filter.'},
      ),
      totals: prop.value({type: 'object'}, {description: 'The sums of all pages, by column key.'}),
      disabled: disabledProp,
    },
    spellings: itemSpellings({rows: {type: 'object'}, columns: columnSchema()}),
  });
}

function columnSchema(): JsonSchema {
  const text = {type: 'string'} as const;
  const option = {type: 'object', properties: {label: text, value: text}} as const;
  return {
    type: 'object',
    properties: {
      key: {type: 'string', description: "The rows' field to show."},
      label: text,
      type: {
        type: 'string',
        enum: ['text', 'number', 'currency', 'percent', 'change', 'date', 'boolean'],
        description:
          'A percent is a fraction: 0.15 is 15%. A change is a percent shown as a rise or a fall.',
      },
      currency: currencyCode,
      total: {type: 'boolean', description: 'Shows the sum.'},
      product: {type: 'array', items: text, description: 'Shows these fields multiplied.'},
      editable: {type: 'boolean', description: 'Writes to rows, which must be bound.'},
      required: {type: 'boolean'},
      min: {type: 'number'},
      max: {type: 'number'},
      options: {type: 'array', items: option},
    },
    required: ['key'],
  };
}
