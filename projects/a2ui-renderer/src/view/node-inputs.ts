import {computed, untracked, type Signal} from '@angular/core';
import type {Prop} from 'a2ui-renderer/protocol';
import {
  Overload,
  Refusal,
  costOf,
  mapValues,
  messageOf,
  sameJson,
  type PropSource,
  type Tracker,
  type TypedText,
} from '../engine';
import {failuresOf} from '../forms/checks';
import {modelsOf, typedText, valueOf} from '../forms/field';
import {DataReader} from '../store/data-signals';
import {sameChild, sameChildren} from './child-ref';
import type {NodeView} from './node-view';
import {defaultOf, resolveProp} from './resolve-prop';
import {textWork} from './text-work';

/** The values of one component's inputs. They are worked out before it is drawn, and kept current. */
export class NodeInputs {
  /** The limit that a value has passed. The component must then give way to a placeholder. */
  refusal?: Refusal;
  /** How many components' worth of work it is to draw the values that `check` found. */
  work = 0;

  private readonly values: Record<string, Signal<unknown> | undefined> = {};
  private readonly drawn: Record<string, unknown> = {};
  private readers: DataReader[] = [];
  private readonly extraCost?: Signal<void>;
  private extraNodes = 0;

  constructor(
    private readonly node: NodeView,
    private readonly onRefusal: () => void,
  ) {
    if (node.definition.extraCost) this.extraCost = computed(() => this.takeExtraNodes());
  }

  /** The value to draw: the current one, or the last while the frame has no time. Reactive. */
  get(name: string, prop: Prop): unknown {
    // An outlet paces new children by itself, and old ones must never outlast their rows.
    if (prop.kind === 'child' || prop.kind === 'children') return this.current(name, prop);
    const {stage} = this.node;
    if (!stage.hasTime() && name in this.drawn) return this.drawn[name];
    const value = this.current(name, prop);
    if (value !== this.drawn[name]) stage.spendTime(this.cost() + textWork(value, prop));
    return (this.drawn[name] = value);
  }

  /** An input's value, or its default past a limit. Reactive. */
  current(name: string, prop: Prop): unknown {
    try {
      this.extraCost?.();
      return this.read(name, prop);
    } catch (error) {
      if (!this.refusal) untracked(this.onRefusal);
      this.refuse(error);
      return defaultOf(prop);
    }
  }

  /** The text that the user typed for a model's value. Reactive. */
  typed(name: string): TypedText | undefined {
    const resolve = (tracker: Tracker): unknown => typedText(this.node, name, tracker);
    return (this.values[`#${name}`] ??= this.derive(resolve, Object.is))() as TypedText | undefined;
  }

  /** Makes the current reactive context depend on every input. */
  track(): void {
    for (const [name, prop] of Object.entries(this.node.definition.props)) {
      if (prop.kind !== 'action') this.get(name, prop);
    }
  }

  /** Works out every value to draw, and gives the refusal if there is one. Reactive. */
  check(): Refusal | undefined {
    const {props} = this.node.definition;
    try {
      this.extraCost?.();
      this.work = this.cost();
      for (const name in props) {
        if (props[name].kind === 'action') continue;
        this.drawn[name] = this.read(name, props[name]);
        this.work += textWork(this.drawn[name], props[name]);
      }
      this.refusal = undefined;
    } catch (error) {
      this.refuse(error);
    }
    return this.refusal;
  }

  close(): void {
    for (const reader of this.readers) reader.close();
    this.readers = [];
    this.node.stage.addNodes(-this.extraNodes);
    this.extraNodes = 0;
  }

  private cost(): number {
    return this.node.record().cost + this.extraNodes;
  }

  private refuse(error: unknown): void {
    if (error instanceof Refusal) return void (this.refusal = error);
    // Only a definition's `extraCost` can throw anything else.
    this.refusal = new Refusal(`It failed to draw: ${messageOf(error)}`, 'RENDER_ERROR');
    this.node.report(this.refusal);
  }

  /** Only what depends on data or on the row pays for a computed signal. */
  private read(name: string, prop: Prop): unknown {
    const source = this.sourceOf(name, prop);
    if (prop.kind !== 'model' && !this.judgesInput(prop)) {
      if (!source) return defaultOf(prop);
      if (source.kind === 'literal' && prop.schema) return source.value;
    }
    return (this.values[name] ??= this.compute(name, prop))();
  }

  private sourceOf(name: string, prop: Prop): PropSource | undefined {
    const record = this.node.record();
    return prop.kind === 'accessibility' ? record.accessibility : record.props[name];
  }

  private compute(name: string, prop: Prop): Signal<unknown> {
    const {node} = this;
    const {props} = node.definition;
    const resolve = (tracker: Tracker): unknown => {
      if (prop.kind === 'model') return valueOf(node, name, tracker);
      if (this.judgesInput(prop))
        return failuresOf(node, tracker, other => this.read(other, props[other]));
      return resolveProp(node, name, prop, this.sourceOf(name, prop), tracker);
    };
    return this.derive(resolve, equalityOf(prop));
  }

  private derive(resolve: (tracker: Tracker) => unknown, equal: typeof Object.is): Signal<unknown> {
    const reader = new DataReader(this.node.surface.dataSignals, this.node.stage.repeats);
    this.readers.push(reader);
    return computed(() => reader.read(() => resolve(reader)), {equal});
  }

  /** An input's `checks` also take its own problems, so they need no source. */
  private judgesInput({kind}: Prop): boolean {
    return kind === 'checks' && modelsOf(this.node.record()).length > 0;
  }

  /** Takes room for what bound values add to the cost of the literal ones. */
  private takeExtraNodes(): void {
    const {definition, stage, record} = this.node;
    const cost = costOf(definition, () =>
      mapValues(definition.props, (prop, name) => this.read(name, prop)),
    );
    const extraNodes = Math.max(0, cost - record().cost);
    if (!stage.addNodes(extraNodes - this.extraNodes)) throw new Overload(stage.fullness());
    this.extraNodes = extraNodes;
  }
}

function equalityOf({kind}: Prop): typeof Object.is {
  if (kind === 'children') return sameChildren;
  if (kind === 'child') return (a, b) => a === b || (!!a && !!b && sameChild(a, b));
  return kind === 'list' ? Object.is : sameJson;
}
