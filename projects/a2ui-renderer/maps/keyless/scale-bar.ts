import {worldSize, type MapView} from '../viewport';

const equatorMetres = 40_075_017;
const longestBar = 80;
const units = {
  metric: {large: ['kilometer', 1000], small: ['meter', 1]},
  imperial: {large: ['mile', 1609.344], small: ['foot', 0.3048]},
} as const;

/** A round distance in the locale's units, and its width in pixels at the middle of a view. */
export function scaleBarOf({lat, zoom}: MapView, locale: string): {text: string; width: number} {
  const metresPerPixel =
    (equatorMetres * Math.cos((lat * Math.PI) / 180)) / (worldSize * 2 ** zoom);
  const region = new Intl.Locale(locale).maximize().region;
  const {large, small} = region === 'US' || region === 'GB' ? units.imperial : units.metric;
  const [unit, metres] = metresPerPixel * longestBar >= large[1] ? large : small;

  const most = (metresPerPixel * longestBar) / metres;
  const power = 10 ** Math.floor(Math.log10(most));
  const distance = power * ([5, 2].find(digit => digit * power <= most) ?? 1);
  return {
    text: distance.toLocaleString(locale, {style: 'unit', unit}),
    width: (distance * metres) / metresPerPixel,
  };
}
