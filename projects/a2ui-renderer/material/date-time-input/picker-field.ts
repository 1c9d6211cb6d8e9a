import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  output,
  signal,
  viewChild,
  ViewContainerRef,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {MatError, MatFormField, MatHint, MatLabel, MatSuffix} from '@angular/material/form-field';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiFieldControl, A2uiFieldText, afterPress, formFieldDefaults} from 'a2ui-renderer/field';
import {lazyChunk} from 'a2ui-renderer/private';
import {A2UI_MATERIAL_LABELS} from '../labels';
import type {Notation} from './notation';
import type {PickerPopup, PopupField} from './picker-popup';

const injectCalendar = lazyChunk(() => import('./calendar-popup'));
const injectClock = lazyChunk(() => import('./time-popup'));

/** A field for a date or a time, whose picker loads when it is first opened. */
@Component({
  selector: 'a2ui-picker-field',
  imports: [
    MatError,
    MatFormField,
    MatHint,
    MatIconButton,
    MatLabel,
    MatSuffix,
    A2uiFieldControl,
    A2uiFieldText,
  ],
  viewProviders: [formFieldDefaults],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './picker-field.html',
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      min-inline-size: 0;
    }
    svg {
      fill: none;
      stroke: currentColor;
      stroke-width: 1.75;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
})
export class A2uiPickerField {
  readonly kind = input.required<'date' | 'time'>();
  readonly loadNotation = input.required<(kind: 'date' | 'time') => Promise<Notation>>();
  readonly text = input.required<string | undefined>();
  readonly required = input(false);
  readonly label = input.required<string>();
  readonly ariaLabel = input<string>();
  readonly description = input<string>();
  readonly min = input('');
  readonly max = input('');
  readonly errors = input<readonly string[]>([]);
  readonly hint = input('');
  /** The text, as typed or as picked. */
  readonly textChange = output<string>();
  /** The user is done with the text for now. */
  readonly finished = output();

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly popups = {date: injectCalendar(), time: injectClock()};
  private readonly destroyRef = inject(DestroyRef);
  private readonly formField = viewChild.required(MatFormField);
  private readonly input = viewChild.required(A2uiFieldControl);
  private readonly slot = viewChild.required('slot', {read: ViewContainerRef});

  protected readonly popup = signal<PickerPopup | undefined>(undefined);
  protected readonly openPopup = computed(() =>
    this.popup()?.isOpen() ? this.popup() : undefined,
  );

  protected open(): void {
    this.popups[this.kind()].use(async ({attachPopup}) => {
      const notation = await this.loadNotation()(this.kind());
      if (this.destroyRef.destroyed) return;
      const popup = this.popup() ?? attachPopup(this.popupField(notation));
      this.popup.set(popup);
      popup.open();
    });
  }

  /** The keys of Material's own inputs: Alt+Down, and for a time either arrow. */
  protected openByKey(event: KeyboardEvent): void {
    const opens =
      this.kind() === 'date'
        ? event.altKey && event.key === 'ArrowDown'
        : event.key === 'ArrowDown' || event.key === 'ArrowUp';
    if (!opens || event.isComposing || this.openPopup()) return;
    event.preventDefault();
    this.open();
  }

  protected leave(): void {
    afterPress(this.input().element, this.destroyRef, () => this.finished.emit());
  }

  private popupField(notation: Notation): PopupField {
    return {
      container: this.slot(),
      notation,
      selected: computed(() => notation.parse(this.text() ?? '') ?? ''),
      min: this.min,
      max: this.max,
      disabled: this.node.readOnly,
      origin: this.formField().getConnectedOverlayOrigin(),
      labelId: this.formField().getLabelId,
      focus: () => this.input().element.focus(),
      pick: iso => {
        this.textChange.emit(notation.format(iso));
        this.finished.emit();
      },
    };
  }
}
