type Step = readonly [lightness: number, chroma: number, hue: number];

/**
 * Each colour in a light and in a dark theme, at 3:1 or more against its surface. The first takes
 * the theme's hue, and no other comes near its lightness, so all eight stay apart for colour-blind
 * users whatever that hue is.
 */
const steps: readonly {light: Step; dark: Step}[] = [
  {light: [0.46, 0.15, 0], dark: [0.68, 0.15, 0]},
  {light: [0.65, 0.16, 60], dark: [0.81, 0.17, 68]},
  {light: [0.61, 0.12, 198], dark: [0.85, 0.13, 175]},
  {light: [0.34, 0.14, 330], dark: [0.555, 0.14, 330]},
  {light: [0.65, 0.17, 298], dark: [0.79, 0.12, 280]},
  {light: [0.54, 0.11, 129], dark: [0.93, 0.12, 105]},
  {light: [0.26, 0.05, 155], dark: [0.535, 0.05, 155]},
  {light: [0.66, 0.2, 6], dark: [0.89, 0.09, 330]},
];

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
  const {light, dark} = steps[index % steps.length];
  const byTheme = (read: (step: Step) => number): string =>
    `${read(light).toFixed(3)} + ${(read(dark) - read(light)).toFixed(3)} * ${darkness}`;
  const base = `from var(--mat-sys-primary, #005cbb) calc(${byTheme(([lightness]) => lightness)})`;
  // Later rounds of the palette fall between the hues of the first.
  const hueShift = Math.floor(index / steps.length) * 137;
  if (index % steps.length === 0) return `oklch(${base} ${light[1]} calc(h + ${hueShift}))`;

  const [a, b] = [Math.cos, Math.sin].map(project =>
    byTheme(([, chroma, hue]) => chroma * project(((hue + hueShift) * Math.PI) / 180)),
  );
  return `oklab(${base} calc(${a} + a * ${tint}) calc(${b} + b * ${tint}))`;
}
