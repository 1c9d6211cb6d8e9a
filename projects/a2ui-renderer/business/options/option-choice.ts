import {computed, inject, type Signal, type WritableSignal} from '@angular/core';
import {A2uiNode} from 'a2ui-renderer';
import {
  isRecord,
  readItems,
  readName,
  readText,
  reportSkipped,
  skippedField,
  type ReadItems,
} from 'a2ui-renderer/private';
import type {Json, JsonObject} from 'a2ui-renderer/protocol';

/** One option of a Select or an Autocomplete. */
export interface Option {
  /** The value as text, by which options are told apart. */
  readonly key: string;
  /** The value in the type that the agent gave it. */
  readonly value: Json;
  readonly label: string;
  readonly description?: string;
}

/** The members that Select and Autocomplete have in common. */
export interface OptionInputs {
  readonly value: WritableSignal<Json>;
  readonly options: Signal<readonly Json[]>;
  readonly valueField: Signal<string>;
  readonly labelField: Signal<string>;
  readonly descriptionField: Signal<string>;
}

/** An input's options, and the one that its value names. Create it in an injection context. */
export class OptionChoice {
  private readonly node = inject(A2uiNode);
  /** The last pick's key and label, since the results that it came from do not last. */
  private readonly picked = this.node.state<string[]>('picked', []);
  private readonly list = computed(() => this.read(this.inputs.options()));
  private readonly byKey = computed(
    () => new Map(this.list().items.map(option => [option.key, option])),
  );

  readonly options = computed(() => [...this.byKey().values()]);

  /** A value that is no option stands for itself, so that what is sent still shows. */
  readonly chosen = computed((): Option | undefined => {
    const key = readText(this.inputs.value());
    const [pickedKey, label] = this.picked();
    if (!key) return undefined;
    return this.byKey().get(key) ?? {key, value: key, label: key === pickedKey ? label : key};
  });

  constructor(private readonly inputs: OptionInputs) {
    reportSkipped('options', this.list);
  }

  read(list: readonly Json[]): ReadItems<Option> {
    const {valueField, labelField, descriptionField} = this.inputs;
    const [valueKey, labelKey, descriptionKey] = [valueField(), labelField(), descriptionField()];
    const records = list.map(item => (isRecord(item) || item === null ? item : {[valueKey]: item}));
    return readItems(records, fields => {
      const own = (name: string): JsonObject[string] | undefined =>
        Object.hasOwn(fields, name) ? fields[name] : undefined;
      const value = own(valueKey) ?? own(labelKey) ?? null;
      const key = readText(value);
      if (key === undefined) return skippedField(fields, valueKey, 'a text or a number');
      const label = readName(own(labelKey)) || readName(value)!;
      return {key, value, label, description: readName(own(descriptionKey))};
    });
  }

  /** No choice, in the type that the data held. */
  empty(): Json {
    return typeof this.node.givenValue('value') === 'string' ? '' : null;
  }

  pick(option: Option | undefined): void {
    if (!option?.key) return this.node.enter('value', '', this.empty());
    this.picked.set([option.key, option.label]);
    // With typed text, a code such as "007" would be stored as a number.
    this.inputs.value.set(option.value);
  }
}
