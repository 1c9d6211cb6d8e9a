import {type Instance, type Path} from '../engine';
import type {SurfaceView} from '../view/surface-view';
import {InstanceState} from '../view/instance-state';
import type {PropOwner} from '../view/resolve-prop';
import {failuresOf} from './checks';
import {collecting, valueOf, type Field} from './field';
import {findFields} from './find-fields';
import type {InvalidField} from './held-fields';

/** The invalid inputs whose values lie at these paths, going by definitions and the store alone. */
export function findInvalidFields(
  surfaceView: SurfaceView,
  paths: readonly Path[],
): InvalidField[] {
  const reader = (place: Instance) => (name: string) =>
    valueOf(withoutView(surfaceView, place), name, collecting());
  // The user could never put right a field that is disabled or hidden.
  const isOff = (place: Instance): unknown => {
    const {record, parent} = place;
    return (
      (record.definition!.props['disabled']?.role && reader(place)('disabled')) ||
      parent?.record.definition!.hides?.(record.id, reader(parent))
    );
  };
  return findFields(surfaceView, paths, isOff).flatMap(place => {
    const field = withoutView(surfaceView, place);
    const tracker = collecting();
    try {
      const failures = failuresOf(field, tracker, name => valueOf(field, name, tracker));
      const errors = failures.filter(({severity}) => severity === 'error');
      if (!errors.length && !field.definition.holds?.(field, paths)) return [];
      return {place, key: field.stored.keyFor(''), mayBePending: errors.some(e => !e.message)};
    } finally {
      field.stored.release();
    }
  });
}

function withoutView(surfaceView: SurfaceView, {record, row}: Instance): Field {
  const {id} = record;
  const owner: PropOwner = {id, surfaceView, definition: record.definition!, row: () => row};
  return Object.assign(owner, {id, record: () => record, stored: new InstanceState(owner)});
}
