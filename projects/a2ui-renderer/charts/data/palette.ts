/**
 * Lightness, chroma and hue. The first colour takes the theme's hue, and no other comes near its
 * lightness, so all eight stay apart for colour-blind users whatever that hue is.
 */
const steps = [
  [0.5, 0.15, 0],
  [0.73, 0.17, 68],
  [0.78, 0.13, 175],
  [0.35, 0.14, 335],
  [0.69, 0.12, 280],
  [0.89, 0.12, 105],
  [0.33, 0.03, 170],
  [0.84, 0.09, 330],
] as const;

/** A dark theme has a light primary colour. This is 0 in a light theme and 1 in a dark one. */
const darkness = 'clamp(0, (l - 0.6) * 10, 1)';
/** How much of the theme's colour is mixed into the others. */
const tint = 0.08;

/** The colour of the slice that stands for many small ones. */
export const restColor = 'var(--mat-sys-outline)';

/** The CSS colour of the nth slice or series. It follows the theme with no script. */
export function paletteColor(index: number): string {
  return `var(--a2ui-chart-color-${index + 1}, ${themedColor(index)})`;
}

function themedColor(index: number): string {
  const [lightness, chroma, hue] = steps[index % steps.length];
  const lift = (0.25 * (1.05 - lightness)).toFixed(3);
  const base = `from var(--mat-sys-primary, #005cbb) calc(${lightness} + ${lift} * ${darkness})`;
  // Later rounds of the palette fall between the hues of the first.
  const turn = Math.floor(index / steps.length) * 137;
  if (index % steps.length === 0) return `oklch(${base} ${chroma} calc(h + ${turn}))`;

  const angle = ((hue + turn) * Math.PI) / 180;
  const [a, b] = [Math.cos(angle), Math.sin(angle)].map(part => (part * chroma).toFixed(3));
  return `oklab(${base} calc(${a} + a * ${tint}) calc(${b} + b * ${tint}))`;
}
