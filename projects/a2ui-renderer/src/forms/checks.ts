import type {A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {
  Evaluator,
  LimitExceeded,
  Pending,
  locate,
  mapValues,
  messageOf,
  overlap,
  type Check,
  type Edit,
  type Path,
} from '../engine';
import type {Reader} from '../store/data-signals';
import {resolveProp} from '../view/resolve-prop';
import {boundPaths, collecting, modelsOf, typedText, type Field} from './field';
import {findFields} from './find-fields';

/** All that is wrong with an input: what its definition finds, then the agent's failing checks. */
export function failuresOf(
  field: Field,
  reader: Reader,
  read: (name: string) => unknown,
): A2uiFailedCheck[] {
  const {surfaceView} = field;
  const record = field.record();
  // Such text leaves the value empty, of which the other rules would speak in vain.
  if (modelsOf(record).some(name => typedText(field, name, reader)?.unreadable))
    return [{code: 'unreadable', message: '', severity: 'error'}];

  const outdated = boundPaths(surfaceView, record, field.row(), reader).flatMap(path => {
    const edit = surfaceView.surface.model.edits.at(path);
    return (edit?.by === field.id && edit.outdates?.conditions) || [];
  });
  const checks = outdated.length
    ? conditionsOf(field).filter((_, index) => !outdated.includes(index))
    : checksOf(field);
  const failures = resolveProp(field, 'checks', {kind: 'checks'}, {kind: 'checks', checks}, reader);
  return [...validate(field, reader, read), ...(failures as A2uiFailedCheck[])];
}

/** Whether a check asks that the input has a value. */
export function isRequired(field: Field): boolean {
  const own = boundPaths(field.surfaceView, field.record(), field.row());
  return conditionsOf(field).some(({condition}) => {
    // A box that must be ticked has its binding as the condition.
    const isCall = condition.kind === 'call' && condition.name === 'required';
    const subject = isCall ? condition.args['value'] : condition;
    if (subject.kind !== 'path') return false;
    const {path} = locate(field.surfaceView.surface.model.data, subject.path, field.row());
    return own.some(other => other.length === path.length && overlap(path, other));
  });
}

/**
 * The failing conditions that no input can change, such as an error that a server has written to
 * the data. They judged an earlier value, so an edit outdates them.
 */
export function serverErrorsOf(field: Field): Edit['outdates'] {
  const {surfaceView} = field;
  const own = boundPaths(surfaceView, field.record(), field.row());
  const paths: Path[] = [];
  const fails = (check: Check, reads: Path[]): boolean => {
    try {
      return !!evaluatorOf(field, collecting(reads)).check(check);
    } catch {
      // A broken check is reported where it is shown, and never blocks.
      return false;
    }
  };
  const conditions = conditionsOf(field).flatMap((check, index) => {
    const reads: Path[] = [];
    const isServers =
      fails({condition: check.condition}, reads) &&
      !reads.some(path => own.some(other => overlap(path, other))) &&
      !findFields(surfaceView, reads).length;
    return isServers && fails(check, paths) ? [index] : [];
  });
  return conditions.length ? {conditions, paths} : undefined;
}

function validate(
  field: Field,
  reader: Reader,
  read: (name: string) => unknown,
): A2uiFailedCheck[] {
  const {definition} = field;
  if (!definition.validate) return [];
  const inputs = mapValues(definition.props, ({kind, schema}, name) =>
    kind === 'list' || (schema && kind !== 'action') ? read(name) : undefined,
  );
  try {
    const problem = definition.validate(inputs, evaluatorOf(field, reader).context());
    return problem ? [{message: '', ...problem, severity: 'error'}] : [];
  } catch (error) {
    if (error instanceof LimitExceeded) throw error;
    if (error instanceof Pending) return [{code: 'pending', message: '', severity: 'error'}];
    // The user could never satisfy a broken rule, so it does not block.
    reader.fault?.({cause: messageOf(error), isWarning: true});
    return [];
  }
}

function checksOf(field: Field): readonly Check[] {
  const source = field.record().props['checks'];
  return source?.kind === 'checks' ? source.checks : [];
}

/** The checks, with each `and` taken apart. */
function conditionsOf(field: Field): Check[] {
  const split = ({condition, message}: Check): Check[] => {
    const parts = condition.kind === 'call' && condition.name === 'and' && condition.args['values'];
    return parts && parts.kind === 'array'
      ? parts.items.flatMap(item => split({condition: item, message}))
      : [{condition, message}];
  };
  return checksOf(field).flatMap(split);
}

function evaluatorOf(field: Field, reader: Reader): Evaluator {
  const {surface} = field.surfaceView;
  return new Evaluator(surface.model, surface, field.row(), reader);
}
