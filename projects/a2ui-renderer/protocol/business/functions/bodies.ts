// One module, so that the bodies load as one chunk and can call each other at once.
export {add, divide, multiply, round, subtract, sum} from './arithmetic';
export {
  contains,
  daysBetween,
  equals,
  greaterThan,
  greaterThanOrEqual,
  lessThan,
  lessThanOrEqual,
  today,
} from './comparisons';
export {addRow, removeRow, setValue} from './local-actions';
