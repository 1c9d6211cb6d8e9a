import {effect, type ComponentRef, type EffectRef} from '@angular/core';
import type {ComponentRecord} from '../engine';
import type {Accessibility} from './resolve-prop';

/** Puts what any component can have, its weight and its accessibility, on its host element. */
export class HostAttributes {
  private readonly element: HTMLElement;
  private weight?: number;
  private aria?: EffectRef;

  /** With `namesItself`, the component puts the label on its own control. */
  constructor(
    private readonly ref: ComponentRef<unknown>,
    private readonly namesItself: boolean,
    private readonly accessibility: () => Accessibility,
  ) {
    this.element = ref.location.nativeElement;
  }

  update({weight, accessibility}: ComponentRecord): void {
    if (weight !== this.weight) {
      this.weight = weight;
      this.element.style.setProperty('--a2ui-weight', weight ? `${weight}` : null);
      this.element.classList.toggle('a2ui-weighted', !!weight);
    }
    if (accessibility) this.aria ??= this.followAccessibility();
  }

  private followAccessibility(): EffectRef {
    const {element, namesItself} = this;
    const applied = new Set<string>();
    const set = (name: string, value: string | undefined): void => {
      if (value !== undefined) {
        element.setAttribute(name, value);
        applied.add(name);
      } else if (applied.delete(name)) {
        element.removeAttribute(name);
      }
    };
    const apply = (): void => {
      const {label, description, live, hidden} = this.accessibility();
      set('aria-live', live);
      set('aria-hidden', hidden ? 'true' : undefined);
      if (namesItself) return;
      // An element without a role cannot have a name.
      if (applied.has('role') || !element.hasAttribute('role'))
        set('role', (label ?? description) && 'group');
      set('aria-label', label);
      set('aria-description', description);
    };
    return effect(apply, {injector: this.ref.injector});
  }
}
