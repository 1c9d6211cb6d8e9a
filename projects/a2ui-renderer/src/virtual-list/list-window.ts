import {signal} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {elementOf, type View} from '../view/view-list';
import {Axis} from './axis';
import {RowSizes, type RowRange} from './row-sizes';
import {ScrollAnchor} from './scroll-anchor';
import {SpacerView} from './spacer';

/** The rows to create before anything has been measured. */
const firstRows = 8;
/** How far past the screen rows exist once the user scrolls, in pixels. */
const overscan = 400;

/** Decides which rows of a long list exist, from where the list lies on the screen. */
export class ListWindow {
  /** Whether other rows were chosen since the last measurement. */
  hasMoved = true;

  private readonly range = signal<RowRange>({start: 0, end: firstRows});
  private readonly focusedKey = signal<string | undefined>(undefined);
  private readonly estimates = signal(0);
  private readonly sizes = new RowSizes();
  private readonly scrollAnchor = new ScrollAnchor();
  private readonly spacers: SpacerView[] = [];
  private rows: readonly A2uiChild[] = [];
  private shown: [index: number, view: View][] = [];
  private focusedIndex = -1;
  private filled = 0;
  private margin = 0;
  private gap = 0;

  /**
   * The rows that should exist. The first, the last and those beside the focused one always do, so
   * that Tab can reach them. So does one that holds a field to `reveal`. Reactive.
   */
  choose(
    rows: readonly A2uiChild[],
    filled: number,
    reveal?: (row: A2uiChild) => boolean,
  ): number[] {
    this.estimates();
    this.sizes.setRows(rows);
    this.hasMoved ||= rows.length < this.rows.length;
    this.rows = rows;
    this.filled = filled;
    const revealed = reveal && rows.find(reveal)?.key;
    const key = revealed ?? this.focusedKey();
    if (key !== undefined && rows[this.focusedIndex]?.key !== key) {
      this.focusedIndex = rows.findIndex(row => row.key === key);
    }

    const indexes = new Set([0, rows.length - 1]);
    const add = (from: number, to: number): void => {
      for (let index = Math.max(0, from); index < Math.min(to, rows.length); index++)
        indexes.add(index);
    };
    add(0, filled);
    add(this.range().start, this.range().end);
    if (this.focusedIndex >= 0) add(this.focusedIndex - 1, this.focusedIndex + 2);
    return [...indexes].sort((a, b) => a - b);
  }

  /** The views of the chosen rows, with a spacer for each run of rows between them. */
  withSpacers(indexes: readonly number[], rowViews: readonly View[]): View[] {
    this.shown = rowViews.map((view, position) => [indexes[position], view]);
    const views: View[] = [];
    let next = 0;
    let used = 0;
    for (const [index, view] of this.shown) {
      if (index > next) {
        const spacer = (this.spacers[used++] ??= new SpacerView());
        spacer.start = next;
        spacer.length.set(Math.max(0, this.sizes.total(next, index) - this.gap));
        views.push(spacer);
      }
      views.push(view);
      next = index + 1;
    }
    return views;
  }

  spacerElements(): HTMLElement[] {
    return this.spacers.filter(spacer => spacer.placement).map(elementOf);
  }

  /** The last row to have had focus stays, also while a dialog that it opened has the focus. */
  keep(target: Node): void {
    const [index] = this.shown.find(([, view]) => view.placement?.element.contains(target)) ?? [];
    if (index !== undefined) this.focusedKey.set(this.rows[index].key);
  }

  /** Measures the rows that exist, and picks those that should. */
  measure(list: HTMLElement, horizontal: boolean, isScroll: boolean): void {
    // The list measures again once the rows that wait for a frame exist.
    if (this.shown.some(([, view]) => !view.placement)) return void (this.hasMoved = true);
    if (!this.shown.length || !list.getClientRects().length) return;
    if (isScroll) this.margin = overscan;
    this.hasMoved = false;
    if (!horizontal) this.scrollAnchor.hold(list, this.shown);
    const {sizes} = this;
    const axis = new Axis(list, horizontal);

    // Distances count from the first spacer, so the filled rows before it are only a sample.
    const lengths: number[] = [];
    for (const [index, view] of this.shown) {
      if (index < this.filled - firstRows) continue;
      lengths.push(axis.lengthOf(elementOf(view)));
      sizes.set(index, lengths.at(-1)!);
    }
    const [spacer] = this.spacers;
    const [index, anchor] = spacer?.placement ? [spacer.start, spacer] : this.shown[0];
    const anchorStart = axis.startOf(elementOf(anchor));

    // While no unseen row lies before the screen, a new estimate moves nothing that the user sees.
    const length = sizes.total(0, this.rows.length);
    if (anchorStart > 0) sizes.estimateFrom(lengths);
    if (axis.gap !== this.gap || Math.abs(sizes.total(0, this.rows.length) - length) > 1) {
      this.estimates.update(count => count + 1);
    }
    this.gap = axis.gap;

    const scrolled = sizes.total(0, index) - anchorStart;
    const range = sizes.between(scrolled - this.margin, scrolled + axis.screen + this.margin);
    if (range.start === this.range().start && range.end === this.range().end) return;
    this.hasMoved = true;
    this.range.set(range);
  }
}
