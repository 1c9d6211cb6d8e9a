import {signal} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {sameRow, type Instance, type Row} from '../engine';
import type {CodeLoader} from '../store/code-loader';

/** An input that holds an action back. */
export interface InvalidField {
  readonly place: Instance;
  /** Names the instance, as `InstanceState` does. */
  readonly key: string;
  /** Whether it has a failure that may only be waiting for code. */
  readonly mayBePending: boolean;
}

/** How often to look for a field while its tab, dialog or row opens, and how long between looks. */
const mostLooks = 60;
const lookMilliseconds = 25;

const controls = 'input, textarea, select, button, [tabindex]';

/** Shows the user which fields held an action back, in one showing of a surface. */
export class HeldFields {
  /** The instances to mark. */
  readonly keys = signal<ReadonlySet<string>>(new Set());
  /** Tells whether a child leads to the field that is being brought into view. */
  readonly reveal = signal<((child: A2uiChild) => boolean) | undefined>(undefined);
  /** The inputs that are on the page: each host element, with a way to name its instance. */
  readonly hosts = new Map<HTMLElement, () => string>();

  constructor(private readonly loader: CodeLoader) {}

  clear(): void {
    if (this.keys().size) this.keys.set(new Set());
  }

  /** Marks the fields and focuses the first. If that never shows, it marks `source` too. */
  async show(fields: readonly InvalidField[], source: string): Promise<void> {
    const [first] = fields;
    const reveal = (child: A2uiChild): boolean => leadsTo(first.place, child);
    this.keys.set(new Set(fields.map(({key}) => key)));
    this.reveal.set(reveal);

    let hasFocus = false;
    for (let looks = 0; looks < mostLooks && !hasFocus; looks++) {
      await this.loader.underWay();
      await new Promise(resolve => setTimeout(resolve, lookMilliseconds));
      if (this.reveal() !== reveal) return;
      hasFocus = [...this.hosts].some(([host, key]) => key() === first.key && focusIn(host));
    }
    this.reveal.set(undefined);
    if (!hasFocus) this.keys.update(keys => new Set(keys).add(source));
  }
}

/** Whether an instance is a child, or lies within it. */
export function leadsTo(place: Instance | undefined, child: A2uiChild & {row?: Row}): boolean {
  if (!place) return false;
  const isHere = place.record.id === child.id && sameRow(place.row, child.row);
  return isHere || leadsTo(place.parent, child);
}

/** Focuses the control that is marked invalid, or else the first that can take the focus. */
function focusIn(host: HTMLElement): boolean {
  const all = [...host.querySelectorAll<HTMLElement>(controls), host];
  const invalid = all.filter(control => control.ariaInvalid === 'true');
  // A group of radio buttons carries the mark, and has a negative tab index.
  const hasFocus = [...invalid, ...all].some(control => {
    if (control.tabIndex >= 0) control.focus();
    return (control.getRootNode() as Document).activeElement === control;
  });
  // Its message lies below the control.
  if (hasFocus) host.scrollIntoView?.({block: 'nearest'});
  return hasFocus;
}
