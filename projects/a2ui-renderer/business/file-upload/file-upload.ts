import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  LOCALE_ID,
  model,
  output,
  signal,
  untracked,
} from '@angular/core';
import {MatIconButton} from '@angular/material/button';
import {MatProgressBar} from '@angular/material/progress-bar';
import {A2uiNode} from 'a2ui-renderer';
import {A2uiFieldMessages, A2uiRequiredMark, FieldFeedback} from 'a2ui-renderer/field';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {A2uiGlyph, isAccepted} from 'a2ui-renderer/private';
import type {A2uiAccessibility, A2uiFailedCheck} from 'a2ui-renderer/protocol';
import {inputGlyphs} from '../input-glyphs';
import {A2UI_BUSINESS_LABELS} from '../labels';
import type {FileReference} from './upload';
import {UploadQueue, type Attempt} from './upload-queue';

const mostFiles = 100;
/** In bytes. Inline files lie in the data model, and count toward a surface's limits. */
const largestInlineFile = 500_000;
const largestInlineTotal = 2_000_000;

/** A drop zone, and the list of its files with their progress. */
@Component({
  selector: 'a2ui-file-upload',
  imports: [MatIconButton, MatProgressBar, A2uiFieldMessages, A2uiGlyph, A2uiRequiredMark],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'(focusout)': 'leave($event)'},
  templateUrl: './file-upload.html',
  styleUrl: './file-upload.scss',
})
export class A2uiFileUpload {
  readonly label = input('');
  readonly value = model<readonly FileReference[]>([]);
  readonly accept = input('');
  readonly maxSize = input(Infinity);
  readonly multiple = input(false);
  readonly action = output();
  readonly checks = input<readonly A2uiFailedCheck[]>([]);
  readonly accessibility = input<A2uiAccessibility>({});

  protected readonly node = inject(A2uiNode);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
  protected readonly glyphs = inputGlyphs;
  private readonly locale = inject(LOCALE_ID);

  protected readonly isDraggedOver = signal(false);
  /** What a screen reader says when files arrive. */
  protected readonly news = signal('');
  protected readonly queue = new UploadQueue(this.value, this.multiple, ({fileName = ''}) => {
    this.news.set(this.labels.uploaded(fileName));
    this.changed();
  });
  protected readonly feedback = new FieldFeedback(
    inject(A2UI_MATERIAL_LABELS),
    // An upload is no mistake until it holds an action back.
    () => (this.queue.running().length && !this.node.held() ? [] : this.checks()),
    () => this.value().length > 0,
    () => this.labels.waitForUpload,
  );

  private readonly largest = computed(() =>
    Math.min(this.maxSize(), this.queue.isInline ? largestInlineFile : Infinity),
  );
  protected readonly prompt = computed(() =>
    this.multiple() ? this.labels.chooseFiles : this.labels.chooseFile,
  );
  protected readonly help = computed(() =>
    [this.label() && this.prompt(), this.labels.largestFile(this.sizeText(this.largest()))].filter(
      Boolean,
    ),
  );
  protected readonly description = computed(() =>
    [this.accessibility().description, this.help().join(' · ')].filter(Boolean).join(' '),
  );

  constructor() {
    // The agent gets an empty list, also where it gave none. A write would outdate a server's error.
    const isUnset = computed(
      () =>
        this.node.surface.settled() &&
        this.node.givenValue('value') === undefined &&
        !this.value().length &&
        !this.checks().length,
    );
    effect(() => isUnset() && untracked(() => this.queue.write([])));
  }

  protected drop(event: DragEvent): void {
    event.preventDefault();
    this.isDraggedOver.set(false);
    this.add(event.dataTransfer?.files);
  }

  protected add(chosen: Iterable<File> | null | undefined): void {
    const files = [...(chosen ?? [])];
    if (!files.length || this.node.readOnly()) return;
    const {queue} = this;
    queue.drop(queue.attempts().filter(({upload}) => !upload));

    const most = this.multiple() ? mostFiles : 1;
    if (this.keptSizes().length + files.length > most) {
      const names = files.slice(0, 3).map(({name}) => name);
      const others = files.length > names.length ? ['…'] : [];
      return queue.refuse([...names, ...others].join(', '), this.labels.tooManyFiles(most));
    }
    for (const file of files) {
      const refusal = this.refusalOf(file);
      if (refusal) {
        queue.refuse(file.name, refusal);
        continue;
      }
      if (!this.multiple()) queue.drop(queue.attempts());
      queue.start(file);
    }
  }

  protected remove(file: FileReference): void {
    this.queue.write(this.value().filter(other => other !== file));
    this.changed();
  }

  protected failureOf({refusal, upload}: Attempt): string {
    if (!upload) return refusal ?? this.labels.uploadInterrupted;
    const outcome = upload.outcome();
    if (!(outcome instanceof Error)) return '';
    return [this.labels.uploadFailed, outcome.message].filter(Boolean).join(': ');
  }

  /** The file picker takes the focus from the window, and the user has not left the input then. */
  protected leave(event: FocusEvent): void {
    const control = event.target as HTMLElement;
    if (control.ownerDocument.activeElement !== control) this.feedback.leave(event);
  }

  protected sizeText(bytes: number): string {
    const units = ['kilobyte', 'megabyte', 'gigabyte'];
    const step = bytes < 1e6 ? 0 : bytes < 1e9 ? 1 : 2;
    const size = Math.max(bytes / 1000 ** (step + 1), bytes && 0.1);
    return size.toLocaleString(this.locale, {
      style: 'unit',
      unit: units[step],
      maximumFractionDigits: 1,
    });
  }

  private changed(): void {
    this.feedback.touch();
    this.action.emit();
  }

  /** The sizes of the files that a new one would join. */
  private keptSizes(): number[] {
    if (!this.multiple()) return [];
    const stored = this.value().map(({inlineData, fileSize = 0}) => (inlineData ? fileSize : 0));
    return [...stored, ...this.queue.running().map(({size}) => size)];
  }

  private refusalOf(file: File): string | undefined {
    const {labels} = this;
    if (!isAccepted(file, this.accept())) return labels.wrongFileType;
    if (file.size > this.largest()) return labels.fileTooLarge(this.sizeText(this.largest()));
    const total = this.keptSizes().reduce((sum, size) => sum + size, file.size);
    return this.queue.isInline && total > largestInlineTotal
      ? labels.filesTooLarge(this.sizeText(largestInlineTotal))
      : undefined;
  }
}
