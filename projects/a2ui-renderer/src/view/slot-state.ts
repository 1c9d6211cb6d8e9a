import type {Type} from '@angular/core';
import type {A2uiError, ComponentDefinition, FunctionDefinition} from 'a2ui-renderer/protocol';
import {nestingFault, problem, type ComponentRecord} from '../engine';
import type {ChildRef} from './child-ref';

/** What a child's place should show. */
export interface SlotState {
  readonly kind: 'missing' | 'loading' | 'failed' | 'ready';
  /** Set where a view that exists may go on with this record, also while its functions load. */
  readonly record?: ComponentRecord;
  /** The class to create, once it is ready. */
  readonly type?: Type<unknown>;
  readonly error?: A2uiError;
  readonly canRetry?: boolean;
}

/** Works out a child's state from the store. Reactive in the code that is loading. */
export function slotState({id, row, parent}: ChildRef, broken?: ComponentRecord): SlotState {
  const {model, environment} = parent.surfaceView.surface;
  const {loader} = environment;
  const record = model.graph.get(id);
  if (!record) return {kind: 'missing'};
  const {definition} = record;
  // Its fault was reported when it arrived.
  if (!definition) return {kind: 'failed'};
  if (record === broken) return {kind: 'failed', canRetry: true};

  const surfaceId = model.id;
  const fault = nestingFault({record, row, parent: parent.instance}, model);
  if (fault)
    return {kind: 'failed', error: problem({surfaceId, componentId: parent.id ?? id}, fault)};

  // Functions load before a view is created, so that it never shows without their values.
  const parts = lazyPartsOf(record).map(part => loader.get<unknown>(part));
  const failure = parts.find(part => part.failure)?.failure;
  if (failure) {
    const error = problem({surfaceId, componentId: id}, failure, 'RENDER_ERROR');
    return {kind: 'failed', record, error, canRetry: true};
  }
  if (parts.some(part => !part.code)) return {kind: 'loading', record};
  return {kind: 'ready', record, type: (definition.component ?? parts[0].code) as Type<unknown>};
}

/** The definitions whose code a component must load: its own, and those of its functions. */
export function lazyPartsOf({
  definition,
  functions,
}: ComponentRecord): (ComponentDefinition | FunctionDefinition)[] {
  const lazy = functions.filter(({run}) => !run);
  return definition && !definition.component ? [definition, ...lazy] : lazy;
}
