import {computed, type Signal} from '@angular/core';
import type {Json, Prop} from 'a2ui-renderer/protocol';
import {sameJson, type ComponentRecord, type PropSource, type TypedText} from '../engine';
import {failuresOf} from '../forms/checks';
import {givenValue, modelsOf, typedText, valueOf, type Field} from '../forms/field';
import {DataReader, type Fault, type Reader} from '../store/data-signals';
import {sameChild, sameChildren} from './child-ref';
import {defaultOf, resolveProp} from './resolve-prop';

export const accessibilityProp: Prop = {kind: 'accessibility'};

/** A value, with the size of what it was made from and what went wrong on the way. */
export interface Result {
  readonly value: unknown;
  readonly size: number;
  readonly faults?: readonly Fault[];
}

/** The values of one component's inputs. Reading one changes nothing. */
export class NodeInputs {
  private readonly results: Record<string, Signal<Result> | undefined> = {};
  private readonly readers: DataReader[] = [];

  constructor(private readonly node: Field) {}

  /** Reactive. */
  get(name: string, prop: Prop): unknown {
    // The views of a stopped surface are about to go, and must cost nothing until then.
    if (this.node.surfaceView.surface.model.isStopped) return defaultOf(prop);
    const record = this.node.record();
    if (derivedProps(record).includes(name)) return this.resultOf(name).value ?? defaultOf(prop);
    const source = sourceOf(record, name, prop);
    return source?.kind === 'literal' ? source.value : defaultOf(prop);
  }

  /** The text that the user typed for a model's value. Reactive. */
  typed(name: string): TypedText | undefined {
    return this.follow(`#${name}`, reader => typedText(this.node, name, reader));
  }

  /** What the agent put where a model is bound. Reactive. */
  given(name: string): Json | undefined {
    return this.follow(`@${name}`, reader => givenValue(this.node, name, reader));
  }

  /** The result for one of `derivedProps`. Reactive. */
  resultOf(name: string): Result {
    return (this.results[name] ??= this.compute(name))();
  }

  close(): void {
    for (const reader of this.readers) reader.close();
  }

  private follow<T>(key: string, resolve: (reader: Reader) => T): T {
    return (this.results[key] ??= this.derive(resolve, Object.is))().value as T;
  }

  private compute(name: string): Signal<Result> {
    const {node} = this;
    const {props} = node.definition;
    const prop = props[name] ?? accessibilityProp;
    const resolve = (reader: Reader): unknown => {
      if (prop.kind === 'model') return valueOf(node, name, reader);
      if (judgesInput(node.record(), prop))
        return failuresOf(node, reader, other => this.get(other, props[other]));
      return resolveProp(node, name, prop, sourceOf(node.record(), name, prop), reader);
    };
    return this.derive(resolve, equalityOf(prop));
  }

  private derive(resolve: (reader: Reader) => unknown, same: typeof Object.is): Signal<Result> {
    const {dataSignals, model} = this.node.surfaceView.surface;
    const reader = new DataReader(dataSignals);
    this.readers.push(reader);
    let last: Result | undefined;
    return computed(() => {
      const fresh = model.isStopped ? undefined : reader.read(resolve);
      const {size, faults} = reader;
      // An equal value keeps its identity, so that the component does not see a change.
      const isSame = last?.value !== undefined && fresh !== undefined && same(last.value, fresh);
      const value = isSame ? last!.value : fresh;
      if (!last || value !== last.value || size !== last.size || faults)
        last = {value, size, faults};
      return last;
    });
  }
}

const derived = /* @__PURE__ */ new WeakMap<ComponentRecord, string[]>();

/** The properties that depend on data or on the row. Only these pay for a computed signal. */
export function derivedProps(record: ComponentRecord): readonly string[] {
  let names = derived.get(record);
  if (!names) {
    const props = {accessibility: accessibilityProp, ...record.definition!.props};
    names = Object.entries(props).flatMap(([name, prop]) => {
      const source = sourceOf(record, name, prop);
      const isFixed =
        !source || prop.kind === 'action' || (source.kind === 'literal' && prop.schema);
      return isFixed && prop.kind !== 'model' && !judgesInput(record, prop) ? [] : name;
    });
    derived.set(record, names);
  }
  return names;
}

function sourceOf(record: ComponentRecord, name: string, {kind}: Prop): PropSource | undefined {
  return kind === 'accessibility' ? record.accessibility : record.props[name];
}

/** An input's `checks` also take its own problems, so they need no source. */
function judgesInput(record: ComponentRecord, {kind}: Prop): boolean {
  return kind === 'checks' && modelsOf(record).length > 0;
}

function equalityOf({kind}: Prop): typeof Object.is {
  if (kind === 'children') return sameChildren;
  if (kind === 'child') return sameChild;
  return kind === 'list' ? Object.is : sameJson;
}
