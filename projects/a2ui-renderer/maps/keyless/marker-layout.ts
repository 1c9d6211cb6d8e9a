import {fitText, textWidth} from 'a2ui-renderer/private';
import {colouredFirst, type Marker} from '../pins/pin-clusters';
import type {Point, Viewport} from '../viewport';
import {isInside, LabelSpace, type Box} from './label-space';

/** Up to this many pins are spread out where they crowd. More are clustered. */
export const maxSpreadPins = 60;
/** Among more pins than this, the uncoloured ones shrink to dots so that the others stand out. */
const maxFullPins = 12;
/** On a narrower map, spreading those dots would carry them far from their places. */
const narrowestSpread = 480;
/** Up to this many coloured pins have space kept for their labels. */
const maxKeptLabels = 8;
const widestLabel = 170;
const labelHeight = 16;

/** The space that each shape takes around its place. */
const shapeBoxes = {
  pin: {x: -12, y: -30, width: 24, height: 30},
  dot: {x: -12, y: -12, width: 24, height: 24},
  cluster: {x: -20, y: -20, width: 40, height: 40},
};

/** A marker with its shape, and how far from its place it is drawn. */
export interface ShapedMarker extends Marker {
  readonly shape: keyof typeof shapeBoxes;
  readonly shift?: Point;
  /** The side on which space was kept for its label. */
  readonly side?: string;
}

/** A pin's name, on one side of it. */
export type PinLabel = Box & {readonly text: string; readonly side: string};

/** A marker on screen. `x` and `y` are the tip of a pin, or the middle of another shape. */
export interface PlacedMarker extends ShapedMarker, Point {
  readonly label?: PinLabel;
}

/** Every shift that a pin may take, nearest first. */
const shifts = /* @__PURE__ */ (() => {
  const steps = Array.from({length: 41}, (_, step) => (step - 20) * 6.25);
  const length = ({x, y}: Point): number => Math.hypot(x, y);
  return steps.flatMap(y => steps.map(x => ({x, y}))).sort((a, b) => length(a) - length(b));
})();

/** Gives a marker its shape on a map with some number of pins. */
export function shaped(marker: Marker, pinCount: number): ShapedMarker {
  const isMinor = pinCount > maxFullPins && !marker.background;
  return {...marker, shape: marker.pin ? (isMinor ? 'dot' : 'pin') : 'cluster'};
}

/** Whether a map that spreads its coloured pins must cluster the others to make space. */
export function clustersDots(pinCount: number, width: number): boolean {
  return pinCount > maxFullPins && pinCount <= maxSpreadPins && width < narrowestSpread;
}

/** Moves each marker to the nearest free spot, without pushing it off the screen. */
export function spreadMarkers(shapes: readonly ShapedMarker[], viewport: Viewport): ShapedMarker[] {
  const markers = shapes.map(marker => place(marker, viewport));
  const wanted = new LabelSpace(markers.map(marker => boxOf(marker)));
  const space = new LabelSpace();
  const spread = new Map<string, PlacedMarker>();

  const reserveFor = (marker: PlacedMarker, box: Box): boolean =>
    (isInside(box, viewport.size) || !isInside(boxOf(marker), viewport.size)) && space.reserve(box);
  const moved = (marker: PlacedMarker, by?: Point): PlacedMarker =>
    place({...marker, shift: by?.x || by?.y ? by : undefined}, viewport);
  const settle = (marker: PlacedMarker): void => {
    const shift = shifts.find(by => reserveFor(marker, boxOf(marker, by)));
    spread.set(marker.key, moved(marker, shift));
  };
  const controls = new LabelSpace(controlBoxes(viewport));
  const reserveLabel = (marker: PlacedMarker): boolean => {
    const spot = labelSpots(marker)
      .sort((a, b) => wanted.crowding(a) - wanted.crowding(b))
      .find(spot => !controls.crowding(spot) && reserveFor(marker, spot));
    if (spot) spread.set(marker.key, {...marker, side: spot.side});
    return !!spot;
  };

  // An agent colours the pins that matter, so those and their labels go first.
  const coloured = markers.filter(({background}) => background);
  coloured.forEach(settle);
  for (const marker of coloured.length <= maxKeptLabels ? coloured : []) {
    const settled = spread.get(marker.key)!;
    if (reserveLabel(settled)) continue;
    // It moves on to where its label fits.
    space.release(boxOf(settled));
    const fits = (box: Box): boolean => isInside(box, viewport.size) && !space.crowding(box);
    shifts.some(by => fits(boxOf(marker, by)) && reserveLabel(moved(marker, by)));
    space.reserve(boxOf(spread.get(marker.key)!));
  }
  markers.filter(({background}) => !background).forEach(settle);
  return markers.map(({key}) => spread.get(key)!);
}

/** Puts markers on screen, with a label for each pin that has space for one. */
export function placeMarkers(
  markers: readonly ShapedMarker[],
  viewport: Viewport,
): {markers: PlacedMarker[]; space: LabelSpace} {
  const placed = colouredFirst(markers).map(marker => place(marker, viewport));
  const space = new LabelSpace([...controlBoxes(viewport), ...placed.map(m => boxOf(m))]);
  const labelled = placed.map(marker => ({
    ...marker,
    label: labelSpots(marker)
      .sort((a, b) => Number(b.side === marker.side) - Number(a.side === marker.side))
      .find(spot => isInside(spot, viewport.size) && space.reserve(spot)),
  }));
  return {markers: labelled, space};
}

function place(marker: ShapedMarker, viewport: Viewport): PlacedMarker {
  const {x, y} = viewport.pointOf(marker);
  return {...marker, x: x + (marker.shift?.x ?? 0), y: y + (marker.shift?.y ?? 0)};
}

function boxOf({shape, x, y}: PlacedMarker, shift: Point = {x: 0, y: 0}): Box {
  const box = shapeBoxes[shape];
  return {x: box.x + x + shift.x, y: box.y + y + shift.y, width: box.width, height: box.height};
}

/** The places that a pin's label may take, best first. */
function labelSpots(marker: PlacedMarker): PinLabel[] {
  if (!marker.pin) return [];
  const text = fitText(marker.pin.name, widestLabel);
  const width = textWidth(text);
  const box = boxOf(marker);
  const gap = marker.shape === 'dot' ? 0.5 : 4;
  return [
    {side: 'right', x: box.x + box.width + gap, y: box.y + 4},
    {side: 'left', x: box.x - gap - width, y: box.y + 4},
    {side: 'below', x: marker.x - width / 2, y: box.y + box.height + gap},
    {side: 'above', x: marker.x - width / 2, y: box.y - labelHeight - gap},
  ].map(spot => ({...spot, text, width, height: labelHeight}));
}

/** The zoom buttons, and the strip with the scale and the credits. */
function controlBoxes({size: {width, height}}: Viewport): Box[] {
  return [
    {x: width - 48, y: 0, width: 48, height: 112},
    {x: 0, y: height - 24, width, height: 24},
  ];
}
