import {defineComponent, type ComponentDefinition} from '../catalog/component-definition';
import {prop, type A2uiChild, type Prop} from '../catalog/prop';
import type {Json, JsonSchema} from '../json';
import {itemSpellings, lenientList} from './lenient-list';

/** An `input()` whose data may not have arrived. */
export type OptionalValue<Value> = Prop<'value', Value | undefined>;

/** The properties of upstream's Canvas. */
export type UpstreamCanvasProps = {children: Prop<'children', readonly A2uiChild[]>};

/** The properties of upstream's Chart. */
export type UpstreamChartProps = {
  type: Prop<'literal', 'doughnut' | 'pie'>;
  title: OptionalValue<string>;
  chartData: Prop<'value', Json[]>;
};

/** The properties of upstream's GoogleMap. */
export type UpstreamMapProps = {
  center: OptionalValue<{lat?: number; lng?: number}>;
  zoom: OptionalValue<number>;
  pins: Prop<'value', Json[]>;
};

/** Defines Canvas as upstream's RizzCharts catalog has it. */
export function upstreamCanvas(): ComponentDefinition<UpstreamCanvasProps> {
  return defineComponent({
    name: 'Canvas',
    description:
      'Opens its children in a large panel beside the chat. Use it as the root of a chart, a map or a dashboard.',
    props: {children: prop.children({required: true})},
  });
}

/** Defines Chart as upstream's RizzCharts catalog has it. */
export function upstreamChart(): ComponentDefinition<UpstreamChartProps> {
  return defineComponent({
    name: 'Chart',
    description: 'Shows the parts of a whole. The user can open a part that has a drillDown.',
    props: {
      type: prop.literal(
        {type: 'string', enum: ['doughnut', 'pie'], default: 'doughnut'},
        {required: 'expected'},
      ),
      title: prop.value({type: 'string'}, {description: 'Says what is measured, and when.'}),
      chartData: lenientList({required: true, description: 'The items, in the order to show.'}),
    },
    spellings: itemSpellings({chartData: chartItemSchema()}),
  });
}

/** Defines GoogleMap as upstream's RizzCharts catalog has it. */
export function upstreamMap(): ComponentDefinition<UpstreamMapProps> {
  const degrees = {type: 'number'} as const;
  return defineComponent({
    name: 'GoogleMap',
    description: 'Shows places as pins on a map. Colour the pins that matter most.',
    props: {
      // Neither coordinate is required, since they can arrive in separate messages.
      center: prop.value(
        {type: 'object', properties: {lat: degrees, lng: degrees}},
        {required: 'expected', description: 'The middle of the map. Give both lat and lng.'},
      ),
      zoom: prop.value(
        {type: 'number'},
        {required: 'expected', description: '1 is the world, 4 a continent, 7 a state, 11 a city.'},
      ),
      pins: lenientList({description: 'The places to mark.'}),
    },
    spellings: itemSpellings({pins: pinSchema()}),
  });
}

/** The schema of a chart's item, with any `added` fields. */
export function chartItemSchema(added: Readonly<Record<string, JsonSchema>> = {}): JsonSchema {
  const figure = {label: {type: 'string'}, value: {type: 'number'}} as const;
  const required = ['label', 'value'];
  const drillDown: JsonSchema = {
    type: 'array',
    description: 'The items one level down, of the same shape, shown when this one is opened.',
    items: {type: 'object', properties: figure, required},
  };
  return {type: 'object', properties: {...figure, ...added, drillDown}, required};
}

/** The schema of a map's pin, with any `added` fields. */
export function pinSchema(added: Readonly<Record<string, JsonSchema>> = {}): JsonSchema {
  return {
    type: 'object',
    properties: {
      lat: {type: 'number', minimum: -90, maximum: 90},
      lng: {type: 'number', minimum: -180, maximum: 180},
      name: {type: 'string'},
      description: {type: 'string', description: 'Shown when the pin is opened.'},
      background: {type: 'string', description: 'A hex colour, such as #4285F4.'},
      borderColor: {type: 'string', description: 'A hex colour.'},
      glyphColor: {type: 'string', description: 'A hex colour.'},
      ...added,
    },
    required: ['lat', 'lng', 'name'],
  };
}
