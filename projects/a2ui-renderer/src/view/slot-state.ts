import type {Type} from '@angular/core';
import type {A2uiError, ComponentDefinition, FunctionDefinition} from 'a2ui-renderer/protocol';
import {nestingFault, problem, type ComponentRecord} from '../engine';
import type {ChildRef} from './child-ref';

/** What a child's place should show. */
export type SlotState =
  | {readonly kind: 'missing' | 'loading'}
  | {readonly kind: 'failed'; readonly error?: A2uiError; readonly canRetry?: boolean}
  | {readonly kind: 'ready'; readonly record: ComponentRecord; readonly type: Type<unknown>};

/**
 * Works out a child's state from the store. `broken` is the record whose class threw, and `shown`
 * the definition that has a view already. Reactive in the code that is loading.
 */
export function slotState(
  {id, row, parent}: ChildRef,
  broken: ComponentRecord | undefined,
  shown: ComponentDefinition | undefined,
): SlotState {
  const {model, environment} = parent.surfaceView.surface;
  const {loader} = environment;
  const record = model.graph.get(id);
  if (!record) return {kind: 'missing'};
  const {definition} = record;
  // Its fault was reported when it arrived.
  if (!definition) return {kind: 'failed'};
  if (record === broken) return {kind: 'failed', canRetry: true};

  const fault = nestingFault({record, row, parent: parent.instance}, model);
  if (fault)
    return {
      kind: 'failed',
      error: problem({surfaceId: model.id, componentId: parent.id ?? id}, fault),
    };

  // Functions load before a view is created, so that it never shows without their values.
  const parts =
    definition === shown ? [] : lazyPartsOf(record).map(part => loader.get<unknown>(part));
  const failure = parts.find(part => part.failure)?.failure;
  if (failure) {
    const error = problem({surfaceId: model.id, componentId: id}, failure, 'RENDER_ERROR');
    return {kind: 'failed', error, canRetry: true};
  }
  if (parts.some(part => !part.code)) return {kind: 'loading'};
  const type = (definition.component ?? loader.get(definition).code) as Type<unknown>;
  return {kind: 'ready', record, type};
}

/** The definitions whose code a component must load: its own, and those of its functions. */
export function lazyPartsOf({
  definition,
  functions,
}: ComponentRecord): (ComponentDefinition | FunctionDefinition)[] {
  const lazy = functions.filter(({run}) => !run);
  return definition && !definition.component ? [definition, ...lazy] : lazy;
}
