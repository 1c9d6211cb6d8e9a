import type {A2uiAction, Json, JsonObject} from 'a2ui-renderer/protocol';
import {Evaluator, toJson, type AgentEvent, type Call, type Path, type Row} from '../engine';
import type {LiveSurface} from '../store/live-surface';

/** An action that the user fired. */
export interface Firing {
  readonly surface: LiveSurface;
  readonly componentId: string;
  readonly row: Row | undefined;
  readonly source: AgentEvent | Call;
  /** What the component emitted with it, if its definition asks for that. */
  readonly detail?: unknown;
}

/** Resolves an action against the data as it is now, and runs or sends it. It may give a promise. */
export function fireAction({surface, componentId, row, source, detail}: Firing): unknown {
  const {model, link} = surface;
  if (source.kind === 'call') {
    const evaluator = new Evaluator(model, surface, row, undefined, 'user');
    return source.definition
      ? void evaluator.value(source)
      : void surface.agentCalls.call(evaluator.agentCall(source));
  }

  const paths: Path[] = model.sendDataModel ? [[]] : [];
  const evaluator = new Evaluator(model, surface, row, {
    value: path => paths.push([...path]),
    shape: () => undefined,
  });
  const userMessage = source.userMessage && evaluator.value(source.userMessage, {type: 'string'});
  const action: A2uiAction = {
    name: source.name,
    surfaceId: surface.id,
    sourceComponentId: componentId,
    timestamp: new Date().toISOString(),
    context: {
      ...(toJson(detail as Json) as JsonObject | null),
      ...evaluator.fields(source.context),
    },
    ...(typeof userMessage === 'string' && {userMessage}),
  };
  return link.sendAction(action, surface, model.dialect, () => model.edits.markSent(paths));
}
