import type {A2uiAction, A2uiFailedCheck, JsonObject} from 'a2ui-renderer/protocol';
import {
  concealContext,
  Evaluator,
  isRecord,
  toJson,
  type AgentEvent,
  type Call,
  type Path,
} from '../engine';
import {collecting} from '../forms/field';
import {findInvalidFields} from '../forms/invalid-fields';
import {isThenable} from '../store/agent-link';
import {withLinkNotice} from './link-notice';
import type {ShownNode} from './shown-node';

/** No other name will do: `publishDraft` must be held. */
const draftName = /^(save[-_ ]?)?draft$/i;

/** An action that is resolved, and has not gone yet. */
interface Prepared {
  /** The data that it carries and that must be valid. */
  readonly paths: readonly Path[];
  go(): unknown;
}

/** Resolves a component's action against the data as it is now, and runs, sends or holds it. */
export function fireAction(
  node: ShownNode,
  name: string,
  emitted: unknown,
  isConfirmed = false,
): void {
  const source = node.record().props[name] as AgentEvent | Call | undefined;
  const {surfaceView, surface, definition, inputs} = node;
  const {schema, notifies} = definition.props[name];
  if (!source || !node.isActive() || (!notifies && node.busy())) return;
  try {
    if (!notifies && failsCheck(node)) return;
    const hasDetail = schema && isRecord(emitted);
    const detail = hasDetail ? (toJson(emitted as JsonObject) as JsonObject) : {};
    const {paths, go} =
      source.kind === 'call'
        ? prepareCall(node, name, source)
        : prepareEvent(node, name, source, detail);

    const invalid = notifies ? [] : findInvalidFields(surfaceView, paths);
    const {loader, tasks} = surface.environment;
    const loading = invalid.some(field => field.mayBePending) && loader.underWay();
    if (loading) {
      tasks.run(() =>
        stayBusy(node, loading, name).then(() => fireAction(node, name, emitted, isConfirmed)),
      );
    } else if (invalid.length) {
      tasks.run(() => surfaceView.held.show(invalid, node.stored.keyFor('')));
    } else if (!isConfirmed && definition.ask && node.record().props['confirm']) {
      const question = (): string => inputs.get('confirm', definition.props['confirm']) as string;
      const asked = definition.ask(question, node.injector).then(yes => (isConfirmed = yes));
      // The data may change while the user thinks, so the action is resolved and checked again.
      void stayBusy(node, asked, name).then(
        () => isConfirmed && fireAction(node, name, emitted, true),
      );
    } else {
      if (paths.length && !notifies) surfaceView.held.clear();
      const outcome = go();
      if (isThenable(outcome)) void stayBusy(node, outcome, name);
    }
  } catch (error) {
    node.report(error, name);
  }
}

function failsCheck({definition, inputs}: ShownNode): boolean {
  const prop = definition.props['checks'];
  const failures = prop?.kind === 'checks' ? (inputs.get('checks', prop) as A2uiFailedCheck[]) : [];
  // An input's own problems have a code, and hold only the actions that carry its value.
  return failures.some(({severity, code}) => severity === 'error' && !code);
}

/** The whole data model, where it goes with each message and this action submits it. */
function submittedPaths({surface, definition, inputs}: ShownNode, name: string): Path[] {
  const {props} = definition;
  const read = (other: string): unknown => inputs.get(other, props[other]);
  return surface.model.sendDataModel && props[name].submits?.(read) ? [[]] : [];
}

function prepareCall(node: ShownNode, name: string, call: Call): Prepared {
  const {surface} = node;
  const paths = call.definition ? [] : submittedPaths(node, name);
  const evaluator = new Evaluator(surface.model, surface, node.row(), collecting(paths), 'user');
  if (call.definition) {
    const run = evaluator.prepare(call);
    return {paths, go: () => (call.name === 'openUrl' ? withLinkNotice(node, run) : run())};
  }
  const agentCall = evaluator.agentCall(call);
  return {paths, go: () => surface.agentCalls.call(agentCall)};
}

function prepareEvent(
  node: ShownNode,
  name: string,
  event: AgentEvent,
  detail: JsonObject,
): Prepared {
  const {surface} = node;
  const {model, link, environment} = surface;
  const row = node.row();
  const paths: Path[] = [];
  const evaluator = new Evaluator(model, surface, row, collecting(paths));
  const userMessage = event.userMessage && evaluator.value(event.userMessage, {type: 'string'});
  const action: A2uiAction = {
    name: event.name,
    surfaceId: surface.id,
    sourceComponentId: node.id,
    timestamp: new Date().toISOString(),
    context: {...detail, ...evaluator.fields(event.context)},
    ...(typeof userMessage === 'string' && {userMessage}),
  };
  const sent = node.definition.props[name].conceals ? concealContext(action, detail) : action;
  const isDraft =
    draftName.test(action.name) ||
    action.context['allowInvalid'] === true ||
    environment.draftTests.some(test => test(action));
  const onSend = (): void => {
    model.edits.markSent(model.sendDataModel ? [[]] : paths);
    surface.inspector.lastEvent = {event, row};
  };
  return {
    paths: isDraft ? [] : [...submittedPaths(node, name), ...paths],
    go: () => link.sendAction(sent, surface, model.dialect, onSend),
  };
}

async function stayBusy(
  node: ShownNode,
  outcome: PromiseLike<unknown>,
  property: string,
): Promise<void> {
  const key = node.stored.keyFor('');
  const {busy} = node.surface;
  busy.update(keys => new Set(keys).add(key));
  try {
    await outcome;
  } catch (error) {
    node.report(error, property);
  }
  busy.update(keys => new Set([...keys].filter(other => other !== key)));
}
