import {untracked, type Injector} from '@angular/core';
import type {ChildRef} from './child-ref';
import {ChildSlot} from './child-slot';

/** The slots of an outlet's children, kept by key from one update to the next. */
export class ChildSlots {
  private slots = new Map<string, ChildSlot>();
  private lastInput: unknown;
  private isCheckDue = false;

  /** `input` is the outlet's, from which the children come. */
  constructor(
    private readonly injector: Injector,
    private readonly input: () => unknown,
  ) {}

  /** A slot for each of these children. Slots of other children are let go. */
  slotsFor(children: readonly ChildRef[]): ChildSlot[] {
    this.lastInput = this.input();
    return untracked(() => {
      const earlier = this.slots;
      this.slots = new Map();
      const slots = children.map(child => {
        let slot = earlier.get(child.key);
        if (slot?.child.id === child.id && slot.child.parent === child.parent) {
          earlier.delete(child.key);
          slot.update(child);
        } else {
          slot = new ChildSlot(child, this.injector);
        }
        this.slots.set(child.key, slot);
        return slot;
      });
      earlier.forEach(slot => slot.release());
      if (this.isCheckDue) this.check();
      return slots;
    });
  }

  /** Call it whenever the outlet's own view is checked, which comes before its children are. */
  check(): void {
    // Until `slotsFor` has seen new children, a row that moved would be drawn with another's data.
    this.isCheckDue = this.input() !== this.lastInput;
    if (this.isCheckDue) return;
    for (const slot of this.slots.values()) slot.check();
  }

  release(): void {
    this.slots.forEach(slot => slot.release());
  }
}
