import {
  ChangeDetectionStrategy,
  Component,
  inject,
  Injector,
  input,
  linkedSignal,
  reflectComponentType,
  runInInjectionContext,
  viewChild,
  ViewContainerRef,
  type ComponentRef,
  type DirectiveWithBindings,
  type OnInit,
  type Type,
  type WritableSignal,
} from '@angular/core';
import type {ComponentAdapter, Json} from 'a2ui-renderer/protocol';
import {A2uiNode} from '../node';
import {memberModel, type Model} from '../view/model-writer';
import type {NodeView} from '../view/node-view';

/** What an adapter can use. It also runs in the host's injection context. */
export interface AdapterContext {
  /** Holds the class's element, with whatever an adapter creates before or after it. */
  readonly container: ViewContainerRef;
  /** The value of a property, if the definition has it. Reactive. */
  read(property: string): unknown;
  /** The value of a model. `write` stores it, and the signal then follows the store. */
  model(property: string): WritableSignal<unknown>;
  write(property: string, value: Json): void;
  /** Puts an element into the `<ng-content>` that has this selector. */
  project(selector: string, element: Element): void;
  /** Puts a directive on the class's element. */
  attach(directive: DirectiveWithBindings<unknown>): void;
}

/** Runs before the class is created. A function that it gives runs after. */
type Prepare = (context: AdapterContext) => ((ref: ComponentRef<unknown>) => void) | void;

/** Makes an adapter that serves some properties. */
export function createAdapter<Name extends string>(
  props: readonly Name[],
  prepare: Prepare,
): ComponentAdapter<Name> {
  const adapter = {props, prepare, host: AdapterHost};
  return adapter;
}

/** Stands where a class with adapters would, and creates it as they ask. Other classes need none of this. */
@Component({
  selector: 'a2ui-adapter-host',
  changeDetection: ChangeDetectionStrategy.OnPush,
  // Angular cannot hydrate content that is projected as DOM nodes.
  host: {ngSkipHydration: 'true'},
  template: '<ng-container #slot />',
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      min-inline-size: 0;
    }
  `,
})
export class AdapterHost implements OnInit {
  readonly type = input.required<Type<unknown>>();

  private readonly node = inject(A2uiNode) as NodeView;
  private readonly injector = inject(Injector);
  private readonly slot = viewChild.required('slot', {read: ViewContainerRef});

  ngOnInit(): void {
    runInInjectionContext(this.injector, () => this.create());
  }

  private create(): void {
    const {node} = this;
    const {props} = node.definition;
    const adapters = node.definition.adapters as readonly (ComponentAdapter & {prepare: Prepare})[];
    const {inputs, outputs, ngContentSelectors} = reflectComponentType(this.type())!;
    const projectableNodes = ngContentSelectors.map((): Node[] => []);
    const directives: DirectiveWithBindings<unknown>[] = [];
    const models: Record<string, Model> = (node.models = {});

    const read = (name: string): unknown => props[name] && node.inputs.get(name, props[name]);
    const context: AdapterContext = {
      container: this.slot(),
      read,
      model: name => {
        if (props[name]?.kind !== 'model') throw new Error(`"${name}" is no prop.model().`);
        return (models[name] = linkedSignal(() => read(name)));
      },
      write: (name, value) => node.write(name, value),
      project: (selector, element) => {
        const nodes = projectableNodes[ngContentSelectors.indexOf(selector)];
        const known = ngContentSelectors.join(', ') || 'none';
        if (!nodes) throw new Error(`No <ng-content> selects ${selector}. There is: ${known}.`);
        nodes.push(element);
      },
      attach: directive => directives.push(directive),
    };
    const followUps = adapters.map(({prepare}) => prepare(context));

    const adapted = adapters.flatMap(adapter => adapter.props);
    const own = Object.entries(props).filter(([name]) => !adapted.includes(name));
    const members = [...inputs, ...outputs];
    const aliasOf = (member: string): string | undefined =>
      members.find(({propName}) => propName === member)?.templateName;
    // A `model()` is an input and an output under one member's name.
    const nameOf = (member: string): string =>
      aliasOf(member) ??
      outputs.find(({propName}) => `${propName}Change` === member)?.templateName ??
      member;
    const bindings = node.bindings(Object.fromEntries(own), nameOf);

    const ref = this.slot().createComponent(this.type(), {bindings, directives, projectableNodes});
    for (const [name, {kind}] of own) if (kind === 'model') models[name] = memberModel(ref, name);
    for (const followUp of followUps) followUp?.(ref);
  }
}
