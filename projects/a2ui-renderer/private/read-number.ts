import {NumberParser} from '@internationalized/number';

/** Groups of three digits, or India's of two before the last. A mark is any one non-digit. */
const whole = String.raw`\d+|[1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}`;
const wholeAlone = new RegExp(`^(${whole})$`);
const withFraction = new RegExp(String.raw`^(${whole})?\D(\d*)$`);
const longestNumber = 400;

/**
 * Reads a number as a locale writes it, and gives it as JSON would, but with all the digits that
 * were typed: `007` and `1.50` stay. Gives nothing for a text that is not clearly one number.
 */
export function readNumber(typed: string, locale: string): string | undefined {
  // Normalising would turn a power such as ² into a digit.
  if (typed.length > longestNumber || /\p{No}/u.test(typed)) return undefined;
  // Input methods type in full width, and right-to-left text comes with direction marks.
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('−', '-')
    .trim();
  const parser = new NumberParser(locale);
  const latin = text.replace(/\p{Nd}/gu, digit => `${parser.parse(digit)}`);
  const [, sign, digits, exponent = ''] = /^([-+]?)(.*?)(e[-+]?\d+)?$/is.exec(latin)!;
  const size = parser.parse(text.slice(sign.length, text.length - exponent.length));

  // The parser skips a group's mark wherever it stands, and would read a German "1.5" as 15.
  const plain = [wholeAlone, withFraction]
    .map(shape => shape.exec(digits))
    .map(match => match && join(match[1], match[2]))
    .find(candidate => candidate && Number(candidate) === size);
  if (!plain) return undefined;
  const signed = sign === '-' ? `-${plain}` : plain;
  if (!exponent) return signed;
  const scaled = Number(signed + exponent);
  return Number.isFinite(scaled) && (scaled || !size) ? `${scaled}` : undefined;
}

function join(wholePart = '0', fraction = ''): string {
  return wholePart.replace(/\D/g, '') + (fraction && `.${fraction}`);
}
