// What the chart, the map and the table share. Import it from lazy code only.
export {injectSize, type Size} from './element-size';
export {A2uiGlyph} from './glyph';
export {
  createNumberFormat,
  isCurrencyCode,
  type NumberFormat,
  type NumberStyle,
} from './number-format';
export {
  readItems,
  readName,
  readNumber,
  readText,
  reportSkipped,
  Skipped,
  skippedField,
  type ReadItems,
} from './read-items';
export {readColor} from './read-color';
export {fitText, textWidth} from './text-width';
