import {computed, type Signal} from '@angular/core';
import type {Prop} from 'a2ui-renderer/protocol';
import {LimitExceeded, sameJson, type PropSource, type Tracker, type TypedText} from '../engine';
import {failuresOf} from '../forms/checks';
import {modelsOf, typedText, valueOf, type Field} from '../forms/field';
import {DataReader} from '../store/data-signals';
import {sameChild, sameChildren} from './child-ref';
import {defaultOf, resolveProp} from './resolve-prop';

export const accessibilityProp: Prop = {kind: 'accessibility'};

/** A value, with the size of what it was made from, or else the limit that it exceeded. */
interface Result {
  readonly value?: unknown;
  readonly size: number;
  readonly excess?: LimitExceeded;
}

/** The values of one component's inputs, each worked out from the store when it is read. */
export class NodeInputs {
  private readonly results: Record<string, Signal<Result> | undefined> = {};
  private readonly readers: DataReader[] = [];

  constructor(private readonly node: Field) {}

  /** Reactive. */
  get(name: string, prop: Prop): unknown {
    // The views of a stopped surface are about to go, and must cost nothing until then.
    if (this.node.surfaceView.surface.model.isStopped) return defaultOf(prop);
    const result = this.resultOf(name, prop);
    if (result) return result.excess ? defaultOf(prop) : result.value;
    const source = this.sourceOf(name, prop);
    return source?.kind === 'literal' ? source.value : defaultOf(prop);
  }

  /** The text that the user typed for a model's value. Reactive. */
  typed(name: string): TypedText | undefined {
    const resolve = (tracker: Tracker): unknown => typedText(this.node, name, tracker);
    return (this.results[`#${name}`] ??= this.derive(resolve, Object.is))().value as
      TypedText | undefined;
  }

  /** The size of the component and of all its values, or the limit that one exceeds. Reactive. */
  size(): number | LimitExceeded {
    const {props} = this.node.definition;
    let {size} = this.node.record();
    for (const name of [
      ...Object.keys(props),
      ...('accessibility' in props ? [] : ['accessibility']),
    ]) {
      const result = this.resultOf(name, props[name] ?? accessibilityProp);
      if (result?.excess) return result.excess;
      size += result?.size ?? 0;
    }
    return size;
  }

  close(): void {
    for (const reader of this.readers) reader.close();
  }

  /** Only what depends on data or on the row has a result, and pays for a computed signal. */
  private resultOf(name: string, prop: Prop): Result | undefined {
    const source = this.sourceOf(name, prop);
    const isFixed = !source || prop.kind === 'action' || (source.kind === 'literal' && prop.schema);
    if (isFixed && prop.kind !== 'model' && !this.judgesInput(prop)) return undefined;
    return (this.results[name] ??= this.compute(name, prop))();
  }

  private sourceOf(name: string, prop: Prop): PropSource | undefined {
    const record = this.node.record();
    return prop.kind === 'accessibility' ? record.accessibility : record.props[name];
  }

  private compute(name: string, prop: Prop): Signal<Result> {
    const {node} = this;
    const {props} = node.definition;
    const resolve = (tracker: Tracker): unknown => {
      if (prop.kind === 'model') return valueOf(node, name, tracker);
      if (this.judgesInput(prop))
        return failuresOf(node, tracker, other => this.get(other, props[other]));
      return resolveProp(node, name, prop, this.sourceOf(name, prop), tracker);
    };
    return this.derive(resolve, equalityOf(prop));
  }

  private derive(resolve: (tracker: Tracker) => unknown, equal: typeof Object.is): Signal<Result> {
    const {dataSignals, model} = this.node.surfaceView.surface;
    const reader = new DataReader(dataSignals);
    this.readers.push(reader);
    const work = (): Result => {
      try {
        const value = model.isStopped ? undefined : reader.read(() => resolve(reader));
        return {value, size: reader.size};
      } catch (excess) {
        if (excess instanceof LimitExceeded) return {size: 0, excess};
        throw excess;
      }
    };
    const same = (a: Result, b: Result): boolean =>
      a.size === b.size && a.excess === b.excess && !model.isStopped && equal(a.value, b.value);
    return computed(work, {equal: same});
  }

  /** An input's `checks` also take its own problems, so they need no source. */
  private judgesInput({kind}: Prop): boolean {
    return kind === 'checks' && modelsOf(this.node.record()).length > 0;
  }
}

function equalityOf({kind}: Prop): typeof Object.is {
  if (kind === 'children') return sameChildren;
  if (kind === 'child') return (a, b) => a === b || (!!a && !!b && sameChild(a, b));
  return kind === 'list' ? Object.is : sameJson;
}
