import {
  isRecord,
  type A2uiAction,
  type A2uiFailedCheck,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import {Evaluator, toJson, type AgentEvent, type Call, type Path} from '../engine';
import {isThenable} from '../store/agent-link';
import type {NodeView} from './node-view';

/** Resolves a component's action against the data as it is now, and runs or sends it. */
export function fireAction(node: NodeView, name: string, emitted: unknown): void {
  const source = node.record().props[name] as AgentEvent | Call | undefined;
  if (!source || !node.isActive() || node.busy()) return;
  try {
    // A run of batches may have left the literals of new rows for later.
    const {initialValues, root} = node.surface.model;
    initialValues.fillAbsent(root);
    if (failsCheck(node)) return;
    if (source.kind === 'call') return callFunction(node, source);
    const hasDetail = node.definition.props[name].schema && isRecord(emitted);
    const outcome = sendEvent(
      node,
      source,
      hasDetail ? (toJson(emitted as JsonObject) as JsonObject) : {},
    );
    if (isThenable(outcome)) void stayBusy(node, outcome, name);
  } catch (error) {
    node.report(error, name);
  }
}

function failsCheck(node: NodeView): boolean {
  const prop = node.definition.props['checks'];
  const failures =
    prop?.kind === 'checks' ? (node.inputs.current('checks', prop) as A2uiFailedCheck[]) : [];
  return failures.some(({severity}) => severity === 'error');
}

function callFunction({surface, row}: NodeView, call: Call): void {
  const evaluator = new Evaluator(surface.model, surface, row(), undefined, 'user');
  if (call.definition) evaluator.value(call);
  else surface.agentCalls.call(evaluator.agentCall(call));
}

function sendEvent({surface, row, id}: NodeView, event: AgentEvent, detail: JsonObject): unknown {
  const {model, link} = surface;
  const paths: Path[] = model.sendDataModel ? [[]] : [];
  const evaluator = new Evaluator(model, surface, row(), {
    value: path => paths.push([...path]),
    shape: () => undefined,
  });
  const userMessage = event.userMessage && evaluator.value(event.userMessage, {type: 'string'});
  const action: A2uiAction = {
    name: event.name,
    surfaceId: surface.id,
    sourceComponentId: id,
    timestamp: new Date().toISOString(),
    context: {...detail, ...evaluator.fields(event.context)},
    ...(typeof userMessage === 'string' && {userMessage}),
  };
  return link.sendAction(action, surface, model.dialect, () => model.edits.markSent(paths));
}

async function stayBusy(
  node: NodeView,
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
