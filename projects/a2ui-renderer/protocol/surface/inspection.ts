import {toJson} from '../data/data';
import type {Path} from '../data/path';
import type {Row} from '../data/rows';
import {isRecord, mapValues, type JsonObject} from '../json';
import type {AgentEvent} from '../messages/expression';
import {Evaluator, type FunctionHost} from './evaluator';
import {dataWithout, publicData, publicSource, secretPaths} from './saved-surface';
import type {SurfaceModel} from './surface-model';

/** One of a surface's components, as its agent defined it. */
export interface A2uiInspectedComponent {
  readonly id: string;
  readonly type: string;
  /** The other properties, as the agent spelled them. Bindings are not resolved. */
  readonly properties: JsonObject;
  /** The ids that it refers to, defined or not. A template counts once. */
  readonly children: readonly string[];
  /** Whether it failed validation, and shows as a placeholder. */
  readonly refused: boolean;
}

/** What a surface holds, without obscured values. */
export interface A2uiInspection {
  readonly root?: string;
  readonly components: readonly A2uiInspectedComponent[];
  readonly data: JsonObject;
}

/** An event that went to the agent, and the template row that it was fired in. */
export interface SentEvent {
  readonly event: AgentEvent;
  readonly row?: Row;
}

/** Copies what a surface holds for apps and tools, without its obscured values. */
export class SurfaceInspector {
  /** The latest event that went to the agent, by whose bindings `conceal` goes. */
  lastEvent?: SentEvent;

  constructor(
    private readonly surface: SurfaceModel,
    private readonly host: FunctionHost,
  ) {}

  data(): JsonObject {
    return publicData(this.surface) as JsonObject;
  }

  inspect(): A2uiInspection {
    const components = Array.from(this.surface.graph.all(), record => {
      const {id, component, ...properties} = toJson(
        publicSource(record) as JsonObject,
      ) as JsonObject;
      return {
        id: record.id,
        type: record.source.component,
        properties,
        children: record.edges.flatMap(edge => edge.ids),
        refused: !record.definition,
      };
    });
    return {root: this.surface.root, components, data: this.data()};
  }

  /**
   * Copies a value, with dots for each text that holds an obscured value. In the context of
   * `lastEvent`, a text that comes from other paths shows, even if it holds the same letters.
   */
  conceal(value: unknown): unknown {
    const {surface, host, lastEvent: sent} = this;
    const paths = secretPaths(surface);
    const secrets = paths.map(path => `${surface.data.get(path) ?? ''}`).filter(Boolean);
    const conceal = (item: unknown, harmless: unknown): unknown => {
      const inner = (child: unknown, key: string | number): unknown =>
        conceal(child, (harmless as Record<string, unknown> | undefined)?.[key]);
      if (Array.isArray(item)) return item.map(inner);
      if (isRecord(item)) return mapValues(item, inner);
      const shows = item === harmless || !secrets.some(secret => `${item}`.includes(secret));
      return shows ? item : '••••••';
    };
    return conceal(value, sent && secrets.length && contextWithout(surface, paths, host, sent));
  }
}

/** What an event's context would be if the data had nothing at these paths. */
function contextWithout(
  surface: SurfaceModel,
  paths: readonly Path[],
  host: FunctionHost,
  {event, row}: SentEvent,
): JsonObject {
  const blind = Object.create(surface, {data: {value: dataWithout(surface, paths)}});
  // Looking at a log must send the agent nothing.
  const local = Object.create(host, {askAgent: {value: () => null}});
  return mapValues(event.context, expression => {
    try {
      return new Evaluator(blind, local, row).value(expression) ?? null;
    } catch {
      return null;
    }
  });
}
