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
   * A view for each of these children, but for those that await their turn. Slots of other children
   * are let go. With `merges`, one placeholder stands for all that a limit refuses, since thousands
   * of them would cost as much. Reactive.
   */
  viewsFor(children: readonly ChildRef[], merges = false): (View | undefined)[] {
    this.redraws();
    const earlier = this.slots;
    this.slots = new Map();
    let refused: ChildSlot | undefined;
    let isFull = false;
    let isWaiting = false;
    const views = children.map(child => {
      let slot = earlier.get(child.key);
      if (slot?.child.id === child.id && slot.child.parent === child.parent) {
        earlier.delete(child.key);
        slot.child = child;
      } else if (isWaiting || (merges && (isFull || refused?.child.id === child.id))) {
        return undefined;
      } else {
        slot = new ChildSlot(child, this.injector, this.redraw);
      }
      const view = slot.currentView();
      isWaiting ||= !view && !child.parent.stage.surface.environment.pacer.mayLookAhead();
      isFull ||= slot.excess === 'nodes';
      if (merges && slot.excess && refused) return void slot.release();
      if (slot.excess) refused = slot;
      this.slots.set(child.key, slot);
      return view;
    });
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
