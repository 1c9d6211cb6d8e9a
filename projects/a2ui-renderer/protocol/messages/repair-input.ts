import type {ComponentDefinition} from '../catalog/component-definition';
import {convert} from '../data/convert';
import {isRecord, type Json} from '../json';
import type {Warn} from '../problem';
import type {ComponentSource} from './component-source';

/** Rewrites what models borrow from HTML for the standard inputs, where a new name is not enough. */
export function repairInput(
  source: ComponentSource,
  definition: ComponentDefinition | undefined,
  warn: Warn,
): ComponentSource {
  if (definition?.name === 'TextField' && 'multiline' in source && !definition.props['multiline']) {
    const {multiline, ...rest} = source;
    const key = ['textFieldType', 'type'].find(name => name in rest) ?? 'variant';
    const isPlain = (rest[key] ?? 'shortText') === 'shortText';
    if (!isPlain || literal(multiline, 'boolean') !== true) return source;
    warn('"multiline" was read as the variant "longText".');
    return {...rest, [key]: 'longText'} as ComponentSource;
  }
  if (definition?.name === 'Slider' && 'step' in source && !definition.props['step']) {
    const {step, ...rest} = source;
    const maxKey = 'maxValue' in rest ? 'maxValue' : 'max';
    const [size, min, max] = [step, rest['min'] ?? rest['minValue'] ?? 0, rest[maxKey] ?? 100].map(
      value => Number(literal(value, 'number')),
    );
    const steps = Math.floor(round((max - min) / size));
    if (rest['steps'] || !Number.isSafeInteger(steps) || steps < 1 || size < 0) return source;
    warn('"step" was read as the size of a step.');
    // As in HTML, the last whole step is the end of the range.
    return {...rest, steps, [maxKey]: round(min + steps * size)} as ComponentSource;
  }
  return source;
}

function literal(value: unknown, type: 'boolean' | 'number'): Json | undefined {
  const plain = isRecord(value) ? (value['literalBoolean'] ?? value['literalNumber']) : value;
  return typeof plain === 'object' ? undefined : convert(plain as Json, {type});
}

/** Drops the noise of binary fractions. */
function round(value: number): number {
  return Number(value.toPrecision(14));
}
