/** A range, and whether it has been seen to hold a fraction. */
interface SliderRange {
  readonly min: number;
  readonly max: number;
  readonly steps: number | undefined;
  readonly heldFraction: boolean;
}

/** The agent's own steps; else whole numbers where they suit; else a power of ten that does. */
export function sliderStep({min, max, steps, heldFraction}: SliderRange): number {
  const span = max - min;
  if (!(span > 0)) return 1;
  if (steps) return equalStep(span, steps);
  if (span > 1 && Number.isInteger(min) && Number.isInteger(max) && !heldFraction) return 1;
  return Number(`1e${Math.min(Math.ceil(Math.log10(span)) - 2, -1)}`);
}

/** A step such as 2/3 is cut short: rounded up, the last one would overshoot and be out of reach. */
function equalStep(span: number, steps: number): number {
  const step = span / steps;
  return roundOff(step) === roundOff(step, 15) ? roundOff(step) : step * (1 - 1e-14);
}

/** Drops the noise of binary fractions, as in 0.30000000000000004. */
export function roundOff(value: number, digits = 12): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(digits));
}
