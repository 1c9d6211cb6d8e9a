import fc from 'fast-check';
import {paletteOf} from './palette';

/** The contrast ratio of two `#rrggbb` colours, as WCAG defines it. */
function contrast(...colors: string[]): number {
  const [a, b] = colors.map(color =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(color.slice(1 + index * 2, 3 + index * 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(a / b, b / a);
}

const surfaces = ['', '-container-lowest', '-container', '-container-highest'].map(
  name => `surface${name}`,
);
const accents = ['primary', 'secondary', 'tertiary', 'error'];
const pairs: [front: string, back: string, ratio: number][] = [
  ...accents.flatMap(name => [name, `${name}-container`]).map(name => [`on-${name}`, name, 4.5]),
  ...surfaces.flatMap(back => [
    ...[...accents, 'on-surface', 'on-surface-variant'].map(front => [front, back, 4.5]),
    ['outline', back, 3],
  ]),
  ['inverse-on-surface', 'inverse-surface', 4.5],
] as never;

describe('The palette', () => {
  it('has AA contrast for any colour, light and dark', () => {
    const anyColor = fc.nat(0xffffff).map(value => `#${value.toString(16).padStart(6, '0')}`);
    const examples = ['#000000', '#ffffff', '#808080', '#ffff00', '#00ffff', '#0000ff'];

    fc.assert(
      fc.property(anyColor, color => {
        for (const dark of [false, true]) {
          const palette = paletteOf(color, dark);
          const weak = pairs.filter(
            ([front, back, ratio]) =>
              !(contrast(palette[`--mat-sys-${front}`], palette[`--mat-sys-${back}`]) >= ratio),
          );
          expect(weak).withContext(color).toEqual([]);
        }
      }),
      {seed: 1, numRuns: 300, examples: examples.map(color => [color])},
    );
  });

  it('follows color-scheme where the page cannot be seen', () => {
    const [light, dark, either] = [false, true, undefined].map(
      is => paletteOf('#ff0000', is)['--mat-sys-primary'],
    );
    expect(either).toBe(`light-dark(${light},${dark})`);
  });
});
