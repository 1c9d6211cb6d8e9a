// The dashboard imports this file too, so it holds nothing but the definition.
import {
  businessComponents,
  dashboardCatalog,
  defineCatalog,
  defineComponent,
  prop,
} from 'a2ui-renderer/protocol';

/** An entry of a chip's menu: a change to the query, or a menu of its own. */
export type ChipOption = {
  readonly label: string;
  readonly field?: string;
  readonly value?: string;
  readonly selected?: boolean;
  readonly options?: readonly ChipOption[];
};

/** One part of a query. A chip with no `text` adds parts. */
export type Chip = {
  readonly label: string;
  readonly text?: string;
  /** The change that each option makes, unless it names its own. */
  readonly field: string;
  readonly options: readonly ChipOption[];
  /** The change that removes the part, if it can go. */
  readonly remove?: ChipOption;
};

/** Shows how a question was read. Its action adds a `field` and a `value` to the context. */
export const queryChips = defineComponent({
  name: 'QueryChips',
  description: 'Only ready-made views use this.',
  props: {
    label: prop.value({type: 'string', default: ''}),
    chips: prop.value({type: 'array', items: {type: 'object'}, default: []}),
    action: prop.action({
      schema: {type: 'object', properties: {field: {type: 'string'}, value: {type: 'string'}}},
    }),
  },
});

/** The dashboard catalog with the chips, and the business catalog's tiles and notices. */
export const analysisCatalog = defineCatalog({
  id: 'urn:rizzcharts:catalog:analysis:v1',
  extends: dashboardCatalog,
  components: [
    queryChips,
    businessComponents.Grid,
    businessComponents.Metric,
    businessComponents.Alert,
  ],
});
