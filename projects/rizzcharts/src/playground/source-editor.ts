import {ChangeDetectionStrategy, Component, computed, inject, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {MatButton, MatIconButton} from '@angular/material/button';
import {MatButtonToggle, MatButtonToggleGroup} from '@angular/material/button-toggle';
import {MatMenu, MatMenuItem, MatMenuTrigger} from '@angular/material/menu';
import type {A2uiVersion} from 'a2ui-renderer/protocol';
import {debounceTime, Subject} from 'rxjs';
import {STRINGS} from '../language/strings';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import {versions, versionsOf, writeExample} from './gallery/example';
import {gallery, type ExampleId} from './gallery/gallery';
import {Player} from './player';

/** A text box slows down long before the renderer does. */
const mostMegabytes = 2;
const mostBytes = mostMegabytes * 1_000_000;

/** Takes the stream to play: from the gallery, from the keyboard or from a file. */
@Component({
  selector: 'rizz-source-editor',
  imports: [
    Icon,
    MatButton,
    MatButtonToggle,
    MatButtonToggleGroup,
    MatIconButton,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    Notice,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '(document:dragover)': 'drag($event)',
    '(document:dragleave)': 'dragging.set(false)',
    '(document:drop)': 'drop($event)',
  },
  templateUrl: './source-editor.html',
  styleUrl: './source-editor.scss',
})
export class SourceEditor {
  protected readonly strings = inject(STRINGS).playground;
  private readonly player = inject(Player);

  protected readonly exampleIds = Object.keys(gallery) as ExampleId[];
  protected readonly versions = versions;
  /** The example on show, until the user changes it. */
  protected readonly exampleId = signal<ExampleId | undefined>(undefined);
  protected readonly version = signal<A2uiVersion>('v0.9');
  protected readonly possibleVersions = computed(() => {
    const id = this.exampleId();
    return id ? versionsOf(gallery[id]) : [];
  });
  protected readonly text = signal('');
  protected readonly problem = signal('');
  protected readonly dragging = signal(false);
  private readonly typed$ = new Subject<void>();

  constructor() {
    this.showExample('order');
    this.typed$.pipe(debounceTime(250), takeUntilDestroyed()).subscribe(() => this.play());
  }

  protected showExample(id: ExampleId, wanted = this.version()): void {
    const possible = versionsOf(gallery[id]);
    this.exampleId.set(id);
    this.version.set(possible.includes(wanted) ? wanted : possible[0]);
    this.text.set(writeExample(id, gallery[id], this.version()));
    this.play();
  }

  protected type(text: string): void {
    this.exampleId.set(undefined);
    this.text.set(text);
    this.typed$.next();
  }

  protected drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging.set(true);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.open(file);
  }

  protected async open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > mostBytes) return this.problem.set(this.strings.tooLarge(mostMegabytes));
    try {
      this.type(await file.text());
    } catch {
      this.problem.set(this.strings.unreadableFile(file.name));
    }
  }

  private play(): void {
    const fits = this.text().length <= mostBytes;
    this.problem.set(fits ? '' : this.strings.tooLarge(mostMegabytes));
    if (fits) this.player.load(this.text());
  }
}
