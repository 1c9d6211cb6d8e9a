import {computed, linkedSignal, signal} from '@angular/core';
import {foldText} from 'a2ui-renderer/private';
import {optionsPerPage} from './options-per-page';

/** One option of a ChoicePicker. */
export interface A2uiChoice {
  readonly label: string;
  readonly value: string;
}

/** The options to create: those that pass the filter, a page at a time. */
export class ChoiceWindow {
  readonly filter = signal('');

  private readonly searchTexts = computed(() => this.choices().map(({label}) => foldText(label)));
  private readonly matches = computed(() => {
    const words = foldText(this.filter()).split(/\s+/).filter(Boolean);
    if (!words.length) return this.choices();
    const texts = this.searchTexts();
    return this.choices().filter((_, index) => words.every(word => texts[index].includes(word)));
  });
  private readonly size = linkedSignal({source: this.filter, computation: () => optionsPerPage});

  /** Whether the options are too many to create at once. */
  readonly isLong = computed(() => this.choices().length > optionsPerPage);
  readonly shown = computed(() => this.matches().slice(0, this.size()));
  readonly remaining = computed(() => this.matches().length - this.shown().length);

  constructor(private readonly choices: () => readonly A2uiChoice[]) {}

  /** Adds a page. */
  grow(): void {
    if (this.remaining()) this.size.update(size => size + optionsPerPage);
  }
}
