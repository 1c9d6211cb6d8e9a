import {linkedSignal, type Signal} from '@angular/core';

/** Like `computed`, but given its last result, so that it can keep the parts that still hold. */
export function computedFromLast<Value>(compute: (last?: Value) => Value): Signal<Value> {
  return linkedSignal<undefined, Value>({
    source: () => undefined,
    computation: (_, last) => compute(last?.value),
  }).asReadonly();
}
