import {problem, type Path} from '../engine';
import type {Stage} from '../view/child-ref';
import {InstanceState} from '../view/instance-state';
import type {PropOwner} from '../view/resolve-prop';
import {failuresOf} from './checks';
import {collecting, valueOf, type Field} from './field';
import {findFields, type Place} from './find-fields';

/** An input that holds an action back. */
export interface InvalidField {
  readonly place: Place;
  /** Names the instance, as `InstanceState` does. */
  readonly key: string;
  /** Whether it has a failure that may only be waiting for code. */
  readonly mayBePending: boolean;
}

/** The invalid inputs whose values lie at these paths, going by definitions and the store alone. */
export function findInvalidFields(stage: Stage, paths: readonly Path[]): InvalidField[] {
  return findFields(stage, paths).flatMap(place => {
    const field = withoutView(stage, place);
    const tracker = collecting();
    try {
      const failures = failuresOf(field, tracker, name => valueOf(field, name, tracker));
      const errors = failures.filter(({severity}) => severity === 'error');
      if (!errors.length) return [];
      return {place, key: field.stored.keyFor(''), mayBePending: errors.some(e => !e.message)};
    } finally {
      field.stored.release();
    }
  });
}

function withoutView(stage: Stage, {record, row}: Place): Field {
  const {surface} = stage;
  const {id} = record;
  const at = {surfaceId: surface.id, componentId: id};
  const owner: PropOwner = {
    id,
    stage,
    depth: 0,
    definition: record.definition!,
    row: () => row,
    report: (cause, property) => surface.report(problem({...at, property}, cause, 'RENDER_ERROR')),
    warn: (cause, property) => surface.warn(problem({...at, property}, cause)),
  };
  return Object.assign(owner, {id, record: () => record, stored: new InstanceState(owner)});
}
