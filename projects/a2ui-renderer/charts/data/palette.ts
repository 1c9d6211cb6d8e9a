/**
 * Lightness, chroma and turn from the theme's hue. Neighbours differ in lightness, which people
 * with every kind of colour blindness see, so they stay apart whatever the theme's hue is.
 */
const steps = [
  [0.5, 0.16, 0],
  [0.69, 0.16, 155],
  [0.8, 0.11, 290],
  [0.41, 0.14, 100],
  [0.61, 0.14, 45],
  [0.85, 0.13, 190],
  [0.46, 0.08, 275],
  [0.74, 0.12, 100],
] as const;

/** A dark theme has a light primary colour. This is 0 in a light theme and 1 in a dark one. */
const darkness = 'clamp(0, (l - 0.6) * 10, 1)';

/** The colour of the slice that stands for many small ones. */
export const restColor = 'var(--mat-sys-outline)';

/** The CSS colour of the nth slice or series. It follows the theme with no script. */
export function paletteColor(index: number): string {
  const [lightness, chroma, turn] = steps[index % steps.length];
  const lift = (0.25 * (1.05 - lightness)).toFixed(3);
  // Later rounds fall between the hues of the first.
  const hue = turn + Math.floor(index / steps.length) * 222;
  const themed = `oklch(from var(--mat-sys-primary, #005cbb) calc(${lightness} + ${lift} * ${darkness}) ${chroma} calc(h + ${hue}))`;
  return `var(--a2ui-chart-color-${index + 1}, ${themed})`;
}
