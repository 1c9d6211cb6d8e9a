// One module, so that the bodies load as one chunk and can call each other at once.
export {capitalize} from './capitalize';
export {and, email, length, not, numeric, or, required} from './conditions';
export {formatDate} from './format-date';
export {formatCurrency, formatNumber, pluralize} from './format-number';
export {formatString} from './format-string';
