import {computed, DestroyRef, inject, untracked, type Signal} from '@angular/core';
import type {A2uiChild, ComponentDefinition, Json, Props} from 'a2ui-renderer/protocol';
import {
  childOf,
  overlap,
  rowsOf,
  toJson,
  type Edit,
  type Path,
  type Row,
  type Tracker,
} from '../engine';
import {A2uiNode} from '../node';
import {DataReader} from '../store/data-signals';
import type {ChildRef} from '../view/child-ref';
import type {ShownNode} from '../view/shown-node';
import {boundPaths, collecting, valueOf, type Field} from './field';

/** What the user entered in a cell, until the agent sets its value. */
export interface A2uiCellEdit {
  /** The record's place among the list's objects. */
  readonly index: number;
  readonly field: string;
  /** What the agent had put there. */
  readonly given?: Json;
  /** The text that the value was read from, if it is not the value itself. */
  readonly text?: Json;
  readonly unreadable: boolean;
}

/** The cells of a list of records that a property is bound to. Items that are no objects do not count. */
export interface A2uiCells {
  /** Whether the property is bound, so that there is a place to write to. */
  readonly isBound: Signal<boolean>;
  readonly edits: Signal<readonly A2uiCellEdit[]>;
  /** Names the record at an index for as long as it lives. Reactive. */
  keyAt(index: number): string | undefined;
  /** Whether a child comes from a template over the same list. Its `key` is then its record's. */
  isRow(child: A2uiChild): boolean;
  /** Writes one cell. With `text`, an `undefined` value means that the text cannot be read. */
  enter(key: string, field: string, value: Json | undefined, text?: Json): void;
  /** Whether some edit has not gone to the agent. */
  hasUnsent(): boolean;
  /** Notes that the edits went with an action's detail, so that the agent's next values win. */
  markSent(): void;
}

/** Tells, for each field that the user can edit, whether a value is valid there. */
export type A2uiCellRules = ReadonlyMap<string, (value: Json) => boolean>;

/**
 * Lets a component write single cells of the list that a `prop.value()` is bound to. Each is then an
 * edit of its own, which follows its record through the agent's updates.
 *
 * ```ts
 * const cells = injectCells('rows');
 * cells.enter(cells.keyAt(2)!, 'quantity', 5);
 * ```
 */
export function injectCells(property: string): A2uiCells {
  const node = inject(A2uiNode) as unknown as ShownNode;
  const {dataSignals, model} = node.surface;
  const follow = <T>(read: (tracker: Tracker) => T[]): Signal<T[]> => {
    const reader = new DataReader(dataSignals);
    inject(DestroyRef).onDestroy(() => reader.close());
    return computed(() => reader.read(read) ?? []);
  };
  const rows = follow(tracker => recordsOf(node, property, tracker));
  const indexes = computed(() => new Map(rows().map((row, index) => [`${row.segment}`, index])));
  const list = (): Path | undefined => listOf(node, property);

  return {
    isBound: computed(() => node.record().props[property]?.kind === 'path'),
    edits: follow(tracker =>
      cellEdits(node, listOf(node, property, tracker)).flatMap(edit => {
        const index = indexes().get(`${edit.path.at(-2)}`);
        if (index === undefined) return [];
        const {path, givenValue: given, typed, numberText} = edit;
        const text = typed?.text ?? numberText;
        return {index, field: `${path.at(-1)}`, given, text, unreadable: !!typed?.unreadable};
      }),
    ),
    keyAt: index => rows()[index]?.key,
    isRow: child => {
      const [own, other] = [list(), (child as ChildRef).row?.list];
      return !!own && own.length === other?.length && overlap(own, other);
    },
    enter: (key, field, value, text) => {
      const row = untracked(rows).find(row => row.key === key);
      if (!row || !node.isActive()) return;
      const path = [...row.path, field];
      try {
        model.edits.enter({
          path,
          value: value ?? null,
          rowEnds: row.endsWithin(path),
          by: node.id,
          ...(text !== undefined && {typed: {text, unreadable: value === undefined}}),
        });
      } catch (error) {
        node.report(error, property);
      }
    },
    hasUnsent: () => cellEdits(node, list()).some(edit => !edit.sent),
    markSent: () => model.edits.markSent(cellEdits(node, list()).map(edit => edit.path)),
  };
}

/**
 * Makes an invalid cell of a list hold the actions that carry it, whether or not it is on screen.
 * `rulesOf` can read the component's other properties.
 */
export function withCellRules<P extends Props>(
  definition: ComponentDefinition<P>,
  property: keyof P & string,
  rulesOf: (read: (property: keyof P & string) => unknown) => A2uiCellRules,
): ComponentDefinition<P> {
  const holds = (field: Field, paths: readonly Path[]): boolean => {
    const list = listOf(field, property);
    const isCarried = (path: Path): boolean => paths.some(other => overlap(path, other));
    if (!list || !isCarried(list)) return false;
    const rules = [...rulesOf(name => valueOf(field, name, collecting()))];
    if (!rules.length) return false;

    const container = field.surfaceView.surface.model.data.containerAt(list);
    const breaksRule = (row: Row): boolean =>
      rules.some(
        ([name, isValid]) =>
          !isValid(toJson(childOf(childOf(container, row.segment), name))) &&
          isCarried([...row.path, name]),
      );
    return (
      cellEdits(field, list).some(edit => edit.typed?.unreadable && isCarried(edit.path)) ||
      recordsOf(field, property).some(breaksRule)
    );
  };
  return {...definition, holds};
}

function listOf(field: Field, property: string, tracker?: Tracker): Path | undefined {
  return boundPaths(field.surfaceView, field.record(), field.row(), tracker, [property])[0];
}

function recordsOf(field: Field, property: string, tracker?: Tracker): Row[] {
  const source = field.record().props[property];
  if (source?.kind !== 'path') return [];
  const {data} = field.surfaceView.surface.model;
  const rows = rowsOf(data, source.path, field.row(), tracker);
  const list = rows.length ? data.containerAt(rows[0].list) : undefined;
  return rows.filter(row => childOf(list, row.segment) instanceof Map);
}

function cellEdits({surfaceView}: Field, list: Path | undefined): Edit[] {
  if (!list) return [];
  const edits = surfaceView.surface.model.edits.all();
  return edits.filter(({path}) => path.length === list.length + 2 && overlap(path, list));
}
