import {
  ChangeDetectorRef,
  effect,
  signal,
  untracked,
  type ComponentRef,
  type Injector,
} from '@angular/core';
import type {Json} from 'a2ui-renderer/protocol';
import {locate, sameJson, toJson, type TypedText} from '../engine';
import {serverErrorsOf} from '../forms/checks';
import {collecting} from '../forms/field';
import type {ShownNode} from './shown-node';
import {resolveProp} from './resolve-prop';

/** Where a class holds a model's value. An `input()` has no `set`, and only its binding changes it. */
export type Model = (() => unknown) & {set?(value: unknown): void};

/** The model of a member: a signal, or an `@Input()` that the class may assign itself. */
export function memberModel(ref: ComponentRef<unknown>, name: string): Model {
  const members = ref.instance as Record<string, unknown>;
  if (typeof members[name] === 'function') return members[name] as Model;
  const set = (value: unknown): void => {
    members[name] = value;
    ref.injector.get(ChangeDetectorRef).markForCheck();
  };
  return Object.assign(() => members[name], {set});
}

/** Carries what the user enters in one `model()` to the store. */
export class ModelWriter {
  private readonly writes = signal(0);
  private isEchoing = false;

  constructor(
    private readonly node: ShownNode,
    private readonly name: string,
    model: Model,
    injector: Injector,
  ) {
    // A binding writes only when its own value changes. If the store refuses a write, or the agent
    // undoes it before the next paint, the model must be set back by hand.
    const echo = (): void => {
      this.writes();
      const value = node.inputs.get(name, node.definition.props[name]);
      if (sameJson(untracked(model), value)) return;
      this.isEchoing = true;
      untracked(() => model.set?.(value));
      this.isEchoing = false;
    };
    effect(echo, {injector});
  }

  write(entered: Json | undefined, typed?: TypedText): void {
    if (this.isEchoing) return;
    this.writes.update(count => count + 1);
    const {node, name} = this;
    if (!node.isActive()) return;

    const {props, secrets} = node.record();
    const source = props[name];
    const secret = secrets.some(entry => entry.name === name);
    const value = toJson(entered);
    try {
      if (source?.kind !== 'path') {
        const given = resolveProp(node, name, node.definition.props[name], source, collecting());
        const entry = [(given ?? null) as Json, value, ...(typed ? [typed] : [])];
        return node.stored.write(name, entry, secret);
      }
      const {data, edits} = node.surface.model;
      const row = node.row();
      const {path, rowEnds} = locate(data, source.path, row);
      data.startMessage();
      const outdates = serverErrorsOf(node);
      edits.enter({
        path,
        value,
        secret,
        rowEnds: [...rowEnds, ...(row?.endsWithin(path) ?? [])],
        ...(typed && {by: node.id, typed}),
        ...(outdates && {by: node.id, outdates}),
      });
    } catch (error) {
      node.report(error, name);
    }
  }
}
