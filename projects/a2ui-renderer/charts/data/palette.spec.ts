import {renderChart} from '../test-support/render-chart';

/** Normal sight, then Machado's matrices for protanopia, deuteranopia and tritanopia. */
const sights = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];

/** A colour's coordinates in a colour space, as the browser converts them. */
function convert(probe: HTMLElement, color: string, space: string) {
  probe.style.color = `color-mix(in ${space}, ${color}, ${color})`;
  return getComputedStyle(probe)
    .color.match(/-?[\d.]+(e-?\d+)?/g)!
    .map(Number);
}

function linearRgb(probe: HTMLElement, color: string) {
  return convert(probe, color, 'srgb-linear').map(c => Math.min(1, Math.max(0, c)));
}

function asSeen(probe: HTMLElement, color: string, sight: number[]) {
  const [r, g, b] = linearRgb(probe, color);
  const seen = [0, 3, 6].map(at =>
    Math.max(0, sight[at] * r + sight[at + 1] * g + sight[at + 2] * b),
  );
  return convert(probe, `color(srgb-linear ${seen.join(' ')})`, 'oklab');
}

function contrast(probe: HTMLElement, ...colors: string[]) {
  const [one, other] = colors.map(color => {
    const [r, g, b] = linearRgb(probe, color);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(one / other, other / one);
}

describe('Chart colours', () => {
  it('follow the theme, stand out from its surface, and stay apart for colour-blind users in any', async () => {
    const items = Array.from({length: 8}, (_, index) => ({label: `P${index}`, value: 1}));
    const {element} = await renderChart({}, items);
    const chart = element.querySelector<HTMLElement>('a2ui-chart')!;
    const probe = element.appendChild(document.createElement('i'));
    const firstColors = new Set<string>();
    const distances: number[] = [];
    const contrasts: number[] = [];

    for (const [lightness, surface] of [
      [0.48, '#faf9fd'],
      [0.83, '#1f2022'],
    ] as const) {
      for (let hue = 0; hue < 360; hue += 30) {
        chart.style.setProperty('--mat-sys-primary', `oklch(${lightness} 0.1 ${hue})`);
        const colors = [...chart.querySelectorAll('path.arc')].map(s => getComputedStyle(s).color);
        firstColors.add(colors[0]);
        contrasts.push(...colors.map(color => contrast(probe, color, surface)));
        for (const sight of sights) {
          const seen = colors.map(color => asSeen(probe, color, sight));
          for (const [at, color] of seen.entries()) {
            for (const other of seen.slice(0, at)) {
              distances.push(Math.hypot(...color.map((c, axis) => c - other[axis])));
            }
          }
        }
      }
    }

    expect(firstColors.size).toBe(24);
    expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(3);
    // About 0.02 in Oklab is just noticeable.
    expect(Math.min(...distances)).toBeGreaterThan(0.04);
  });
});
