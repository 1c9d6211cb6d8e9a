import {defineComponent, type ComponentDefinition} from '../catalog/component-definition';
import {prop, type Prop} from '../catalog/prop';
import {currencyCode} from './currency-code';
import {itemSpellings} from './lenient-list';
import {
  chartItemSchema,
  pinSchema,
  upstreamCanvas,
  upstreamChart,
  upstreamMap,
  type OptionalValue,
  type UpstreamCanvasProps,
  type UpstreamChartProps,
  type UpstreamMapProps,
} from './upstream-components';

type CanvasProps = UpstreamCanvasProps & {title: OptionalValue<string>};

type ChartProps = Omit<UpstreamChartProps, 'type'> & {
  type: Prop<'literal', 'doughnut' | 'pie' | 'bar' | 'line' | 'area'>;
  stacked: Prop<'literal', boolean>;
  format: Prop<'literal', 'number' | 'currency' | 'percent' | undefined>;
  currency: OptionalValue<string>;
  fileName: OptionalValue<string>;
  action: Prop<'action'>;
};

type MapProps = UpstreamMapProps & {actionLabel: OptionalValue<string>; action: Prop<'action'>};

const itemId = {type: 'string', description: 'Is sent with the action.'} as const;

/** Defines Canvas with a title. */
export function dashboardCanvas(): ComponentDefinition<CanvasProps> {
  const upstream = upstreamCanvas();
  const title = prop.value(
    {type: 'string'},
    {description: 'Names the panel, and the card that reopens it from the conversation.'},
  );
  return {...upstream, props: {...upstream.props, title}};
}

/** Defines Chart with axes, series, formats and an action. */
export function dashboardChart(): ComponentDefinition<ChartProps> {
  return defineComponent({
    name: 'Chart',
    description:
      'Draws figures: doughnut or pie for the parts of a whole, bar to compare, line or area for a trend. The user can open an item that has a drillDown.',
    props: {
      ...upstreamChart().props,
      type: prop.literal(
        {type: 'string', enum: ['doughnut', 'pie', 'bar', 'line', 'area'], default: 'doughnut'},
        {required: 'expected'},
      ),
      stacked: prop.literal(
        {type: 'boolean', default: false},
        {description: 'Stacks the series of a bar or area chart.'},
      ),
      format: prop.literal(
        {type: 'string', enum: ['number', 'currency', 'percent']},
        {description: 'How values are written. A percent is a fraction: 0.15 is 15%.'},
      ),
      currency: prop.value(currencyCode),
      fileName: prop.value(
        {type: 'string'},
        {description: 'Names downloads, in place of the title.'},
      ),
      action: prop.action({
        description:
          'Fires when the user picks an item that has no drillDown. Its label, value, id, series and path (the labels opened above it) join the context.',
        schema: {
          type: 'object',
          properties: {
            label: {type: 'string'},
            value: {type: 'number'},
            id: {type: 'string'},
            series: {type: 'string'},
            path: {type: 'array', items: {type: 'string'}},
          },
        },
      }),
    },
    spellings: itemSpellings({
      chartData: chartItemSchema({
        series: {
          type: 'string',
          description: 'For several lines or bars: send one item for each label and series.',
        },
        color: {type: 'string', description: 'A hex colour. Leave it out to use the theme.'},
        id: itemId,
      }),
    }),
  });
}

/** Defines GoogleMap with an action for its pins. */
export function dashboardMap(): ComponentDefinition<MapProps> {
  const upstream = upstreamMap();
  return defineComponent({
    ...upstream,
    props: {
      ...upstream.props,
      actionLabel: prop.value({type: 'string'}, {description: "Names the action's button."}),
      action: prop.action({
        description:
          "Adds a button to an open pin. The pin's id, name, lat and lng join the context.",
        schema: {
          type: 'object',
          properties: {
            id: {type: 'string'},
            name: {type: 'string'},
            lat: {type: 'number'},
            lng: {type: 'number'},
          },
        },
      }),
    },
    spellings: itemSpellings({pins: pinSchema({id: itemId})}),
  });
}
