import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  model,
  signal,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {MatError, MatFormField, MatHint, MatLabel, MatSuffix} from '@angular/material/form-field';
import {A2uiNode} from 'a2ui-renderer';
import {
  A2uiFieldControl,
  A2uiFieldText,
  afterPress,
  FieldFeedback,
  formFieldDefaults,
} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {A2uiGlyph, lazyChunk} from 'a2ui-renderer/private';
import {readDateTime, type A2uiAccessibility, type A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {loadNotations, type PickerPopup} from '../engine';
import {inputGlyphs} from '../input-glyphs';
import {A2UI_BUSINESS_LABELS} from '../labels';
import {presetRange, type PresetName} from './preset-range';
import {joinRange, readRange, type Range} from './range-text';

type Preset = PresetName | Readonly<Record<'label' | 'start' | 'end', string>>;

const mostPresets = 20;
const injectCalendar = lazyChunk(() => import('./range-popup').then(m => m.loadRangePopup()));
let createNotations: Awaited<ReturnType<typeof loadNotations>>;

/** Gives the class once the code that reads and writes dates is there too. */
export async function loadDateRange(): Promise<typeof A2uiDateRange> {
  createNotations = await loadNotations();
  return A2uiDateRange;
}

/** One field for a first and a last day: typed, picked in a calendar, or set by a preset. */
@Component({
  selector: 'a2ui-date-range',
  imports: [
    MatError,
    MatFormField,
    MatHint,
    MatIconButton,
    MatLabel,
    MatSuffix,
    A2uiFieldControl,
    A2uiFieldText,
    A2uiGlyph,
  ],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'popup()?.isOpen() || feedback.leave($event)'},
  templateUrl: './date-range.html',
  styleUrl: './date-range.scss',
})
export class A2uiDateRange {
  readonly label = input('');
  readonly start = model('');
  readonly end = model('');
  readonly min = input('');
  readonly max = input('');
  readonly presets = input<readonly Preset[]>([]);
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly fieldLabels = inject(A2UI_MATERIAL_LABELS);
  protected readonly calendarGlyph = inputGlyphs.calendar;
  private readonly destroyRef = inject(DestroyRef);
  private readonly notation = createNotations().date;
  private readonly calendar = injectCalendar();
  private readonly formField = viewChild.required(MatFormField);
  private readonly control = viewChild.required(A2uiFieldControl);
  private readonly slot = viewChild.required('slot', {read: ViewContainerRef});

  protected readonly popup = signal<PickerPopup | undefined>(undefined);
  private readonly isTyping = signal(false);

  /** Typed text stands for both ends, so it lapses when anything else sets either. */
  protected readonly text = computed(() => {
    const [entered, other] = ['start', 'end'].map(name => this.node.enteredText(name));
    const isUnread = !this.start() && !this.end();
    return typeof entered === 'string' && entered === other && (this.isTyping() || isUnread)
      ? entered
      : this.format([this.start(), this.end()]);
  });
  protected readonly sample = computed(() => this.format(['2033-11-22', '2033-11-28']));
  protected readonly offers = computed(() =>
    this.presets()
      .slice(0, mostPresets)
      .map(preset => ({
        label: typeof preset === 'string' ? this.labels[preset] : preset.label,
        range: this.rangeOf(preset),
      })),
  );
  protected readonly feedback = new FieldFeedback(
    this.fieldLabels,
    // Text on its way to a range is wrong in many ways.
    () => (this.isTyping() && !this.node.held() ? [] : this.checks()),
    () => !!this.text(),
    code => this.word(code),
  );

  protected edit(text: string): void {
    this.isTyping.set(true);
    this.write(text, text.trim() ? readRange(text, this.notation) : ['', '']);
  }

  protected leave(): void {
    afterPress(this.control().element, this.destroyRef, () => this.isTyping.set(false));
  }

  protected isChosen(range: Range | undefined): boolean {
    return range?.[0] === dayOf(this.start()) && range[1] === dayOf(this.end());
  }

  /** It is worked out anew, since the page may have been open over midnight. */
  protected pickPreset(index: number): void {
    const range = this.rangeOf(this.presets()[index]);
    if (range) this.pick(range);
  }

  protected open(): void {
    this.calendar.use(attach => {
      const popup =
        this.popup() ??
        attach({
          container: this.slot(),
          notation: this.notation,
          selected: computed(() => dayOf(this.start())),
          end: () => dayOf(this.end()),
          min: computed(() => dayOf(this.min())),
          max: computed(() => dayOf(this.max())),
          disabled: this.node.readOnly,
          origin: this.formField().getConnectedOverlayOrigin(),
          labelId: this.formField().getLabelId,
          names: [this.labels.startDate, this.labels.endDate],
          pick: range => this.pick(range),
        });
      this.popup.set(popup);
      popup.open();
    });
  }

  private pick(range: Range): void {
    this.isTyping.set(false);
    this.write(this.format(range), range);
    this.feedback.touch();
  }

  private write(text: string, range: Range | undefined): void {
    this.node.enter('start', text, range?.[0]);
    this.node.enter('end', text, range?.[1]);
  }

  /** The part of a preset that lies within the bounds, if there is one. */
  private rangeOf(preset: Preset): Range | undefined {
    const [first, last] =
      typeof preset === 'string' ? presetRange(preset) : [dayOf(preset.start), dayOf(preset.end)];
    const [min, max] = [dayOf(this.min()), dayOf(this.max())];
    const range = [first < min ? min : first, max && last > max ? max : last] as const;
    return first && range[0] <= range[1] ? range : undefined;
  }

  private format([start, end]: Range): string {
    return joinRange(this.formatDay(start), this.formatDay(end));
  }

  /** What is not ISO 8601 shows as the agent wrote it. */
  private formatDay(value: string): string {
    return this.notation.format(dayOf(value)) || value;
  }

  private word(code: string): string {
    if (code === 'min') return this.fieldLabels.tooEarly(this.formatDay(this.min()));
    if (code === 'max') return this.fieldLabels.tooLate(this.formatDay(this.max()));
    return code === 'order'
      ? this.labels.endsBeforeStart
      : this.labels.unreadableRange(this.sample());
  }
}

function dayOf(value: string): string {
  return readDateTime(value, {enableDate: true})?.date ?? '';
}
