// What the library's own components share. It is no public API, and any release may change it.
export {injectSize, type Size} from './element-size';
export {isRecord, shorten} from './engine';
export {foldText} from './fold-text';
export {A2uiGlyph, type Glyph} from './glyph';
export {isAccepted} from './is-accepted';
export {lazyChunk, type LazyChunk} from './lazy-chunk';
export {line, lineGlyphs} from './line-glyphs';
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
export {mediaTypeOf, readFile} from './read-file';
export {fitText, textWidth} from './text-width';
export {injectNumberReader, writeNumber} from './typed-number';
