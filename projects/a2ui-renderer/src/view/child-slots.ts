import {signal, type Injector} from '@angular/core';
import type {View} from './arrange-views';
import type {ChildRef} from './child-ref';
import {ChildSlot} from './child-slot';

/** The slots of an outlet's children, kept by key from one update to the next. */
export class ChildSlots {
  private slots = new Map<string, ChildSlot>();
  private readonly redraws = signal(0);
  private readonly redraw = (): void => this.redraws.update(count => count + 1);
  private lastInput: unknown;
  private isCheckDue = false;

  /** `input` is the outlet's, from which the children come. */
  constructor(
    private readonly injector: Injector,
    private readonly input: () => unknown,
  ) {}

  /**
   * The views for these children. Slots of other children are let go. With `merges`, one placeholder
   * stands for all that a limit refuses, since thousands of them would cost as much. Reactive.
   */
  viewsFor(children: readonly ChildRef[], merges = false): View[] {
    this.redraws();
    const earlier = this.slots;
    this.slots = new Map();
    const views: View[] = [];
    let refused: ChildSlot | undefined;
    let isFull = false;
    for (const child of children) {
      let slot = earlier.get(child.key);
      if (slot?.child.id === child.id && slot.child.parent === child.parent) {
        earlier.delete(child.key);
        slot.child = child;
      } else if (merges && (isFull || refused?.child.id === child.id)) {
        continue;
      } else {
        slot = new ChildSlot(child, this.injector, this.redraw);
      }
      const view = slot.currentView();
      isFull ||= slot.excess === 'nodes';
      if (merges && slot.excess && refused) {
        slot.release();
        continue;
      }
      if (slot.excess) refused = slot;
      this.slots.set(child.key, slot);
      views.push(view);
    }
    earlier.forEach(slot => slot.release());
    // The children that went have made room, which is known once their views are destroyed.
    if (refused && earlier.size) this.redraw();
    else if (isFull) children[0].parent.stage.reportFull();
    this.lastInput = this.input();
    if (this.isCheckDue) this.check();
    return views;
  }

  /** Call it whenever the outlet's own view is checked, which comes before its children are. */
  check(): void {
    // Until `viewsFor` has seen new children, a row that moved would be drawn with another's data.
    this.isCheckDue = this.input() !== this.lastInput;
    if (this.isCheckDue) return;
    for (const slot of this.slots.values()) slot.check();
  }

  release(): void {
    this.slots.forEach(slot => slot.release());
  }
}
