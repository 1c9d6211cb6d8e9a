import {
  ApplicationRef,
  computed,
  DestroyRef,
  effect,
  inject,
  untracked,
  type Signal,
} from '@angular/core';
import type {Json} from 'a2ui-renderer/protocol';
import type {TypedText} from '../engine';
import {A2uiNode} from '../node';
import {DataReader} from '../store/data-signals';
import type {NodeView} from '../view/node-view';
import {boundPaths} from './field';

/** What an input notes beside its value about slow work, such as its uploads. */
export interface A2uiLastingText {
  /** The text last entered where the model is bound. */
  readonly text: Signal<Json | undefined>;
  /** Whether that text is marked as pending. */
  readonly isPending: Signal<boolean>;
  /** Writes the model with a text. While it is pending, the input is invalid as `unreadable`. */
  enter(text: Json, value: Json, isPending: boolean): void;
  /**
   * Calls back once no text that passes a test is left, on screen or not: its row, its component or
   * its surface has gone, or another text has replaced it.
   */
  whenGone(test: (text: Json) => boolean, callback: () => void): void;
}

/**
 * Like `A2uiNode.enter`, with a text that stays when the agent sets the value. It follows its row, so
 * work that ends later finds its place.
 *
 * ```ts
 * const job = injectLastingText('value');
 * job.enter(id, this.value(), true);
 * job.whenGone(text => text === id, () => controller.abort());
 * ```
 */
export function injectLastingText(property: string): A2uiLastingText {
  const node = inject(A2uiNode) as NodeView;
  const {surface, surfaceView} = node;
  const {model} = surface;
  // The work outlives the view, and even the page that shows the surface.
  const {injector} = inject(ApplicationRef);
  const reader = new DataReader(surface.dataSignals);
  inject(DestroyRef).onDestroy(() => reader.close());

  const allTexts = (): (TypedText | undefined)[] => [
    ...model.edits.all().map(edit => edit.typed),
    // An unbound model keeps its text in the third place of its state.
    ...Array.from(model.viewState.values(), ({value}) => (value as TypedText[] | null)?.[2]),
  ];

  const typed = computed(() =>
    reader.read(tracker => {
      const [path] = boundPaths(surfaceView, node.record(), node.row(), tracker, [property]);
      return path ? model.edits.at(path)?.typed : node.inputs.typed(property);
    }),
  );

  return {
    text: computed(() => typed()?.text),
    isPending: computed(() => !!typed()?.unreadable),
    enter: (text, value, unreadable) =>
      node.write(property, value, {text, unreadable, lasts: true}),
    whenGone: (test, callback) => {
      const watch = effect(
        () => {
          surface.environment.revision();
          const isShown = surface.isLive && surface.typeOf(node.id) === node.definition.name;
          if (isShown && allTexts().some(each => each?.lasts && test(each.text))) return;
          watch.destroy();
          untracked(callback);
        },
        {injector},
      );
    },
  };
}
