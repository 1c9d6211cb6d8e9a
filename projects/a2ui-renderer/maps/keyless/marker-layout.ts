import {fitText, textWidth} from 'a2ui-renderer/visuals';
import type {Pin} from '../pins/pin';
import {markerOf, type Marker} from '../pins/pin-clusters';
import {Viewport, type Point} from '../viewport';
import {isInside, LabelSpace, type Box} from './label-space';

/** Up to this many pins are spread out where they crowd. More are clustered. */
export const maxSpreadPins = 60;

const pinSize = {width: 24, height: 30};
const clusterSize = 40;
const widestLabel = 170;
const labelHeight = 16;

/** A marker, and how far from its place it is drawn. */
export type SpreadMarker = Marker & {readonly shift?: Point};

/** A marker on screen. `x` and `y` are the tip of a pin, or the middle of a cluster. */
export interface PlacedMarker extends SpreadMarker, Point {
  readonly label?: Box & {readonly text: string; readonly side: string};
}

/** Every shift that a pin may take, nearest first. */
const shifts = /* @__PURE__ */ (() => {
  const steps = Array.from({length: 41}, (_, step) => (step - 20) * 6.5);
  const length = ({x, y}: Point): number => Math.hypot(x, y);
  return steps.flatMap(y => steps.map(x => ({x, y}))).sort((a, b) => length(a) - length(b));
})();

/** Moves each pin to the nearest free spot. It depends on the zoom alone, so panning is steady. */
export function spreadPins(pins: readonly Pin[], zoom: number): SpreadMarker[] {
  const world = new Viewport({lat: 0, lng: 0, zoom}, {width: 0, height: 0});
  const space = new LabelSpace();
  const shiftsByPin = new Map(
    colouredFirst(pins).map(pin => {
      const {x, y} = world.pointOf(pin);
      return [pin, shifts.find(shift => space.claim(pinBox({x: x + shift.x, y: y + shift.y})))];
    }),
  );
  return pins.map(pin => {
    const shift = shiftsByPin.get(pin);
    return {...markerOf(pin), shift: shift?.x || shift?.y ? shift : undefined};
  });
}

/** Puts markers on screen, with a label for each pin that has room for one. */
export function placeMarkers(
  markers: readonly SpreadMarker[],
  viewport: Viewport,
): {markers: PlacedMarker[]; space: LabelSpace} {
  const space = new LabelSpace(controlBoxes(viewport));
  const placed = markers.map(marker => {
    const {x, y} = viewport.pointOf(marker);
    return {...marker, x: x + (marker.shift?.x ?? 0), y: y + (marker.shift?.y ?? 0)};
  });
  for (const marker of placed) space.take(marker.pin ? pinBox(marker) : clusterBox(marker));

  const labels = new Map(
    colouredFirst(placed).map(marker => [marker, labelOf(marker, space, viewport)]),
  );
  return {markers: placed.map(marker => ({...marker, label: labels.get(marker)})), space};
}

function labelOf(
  {pin, x, y}: PlacedMarker,
  space: LabelSpace,
  {size}: Viewport,
): PlacedMarker['label'] {
  if (!pin) return undefined;
  const text = fitText(pin.name, widestLabel);
  const width = textWidth(text);
  const beside = y - pinSize.height + 4;
  const gap = pinSize.width / 2 + 3;
  return [
    {side: 'right', x: x + gap, y: beside},
    {side: 'left', x: x - gap - width, y: beside},
    {side: 'below', x: x - width / 2, y: y + 2},
    {side: 'above', x: x - width / 2, y: y - pinSize.height - labelHeight - 1},
  ]
    .map(spot => ({...spot, text, width, height: labelHeight}))
    .find(box => isInside(box, size) && space.claim(box));
}

/** An agent colours the pins that matter, so those get the best spots. */
function colouredFirst<T extends {background?: string}>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => Number(!a.background) - Number(!b.background));
}

function pinBox({x, y}: Point): Box {
  return {x: x - pinSize.width / 2, y: y - pinSize.height, ...pinSize};
}

function clusterBox({x, y}: Point): Box {
  return {x: x - clusterSize / 2, y: y - clusterSize / 2, width: clusterSize, height: clusterSize};
}

/** The zoom buttons, and the strip with the scale and the credits. */
function controlBoxes({size: {width, height}}: Viewport): Box[] {
  return [
    {x: width - 48, y: 0, width: 48, height: 112},
    {x: 0, y: height - 24, width, height: 24},
  ];
}
