import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import {MatButton, MatIconButton} from '@angular/material/button';
import {MatButtonToggle, MatButtonToggleGroup} from '@angular/material/button-toggle';
import {MatMenu, MatMenuItem, MatMenuTrigger} from '@angular/material/menu';
import {STRINGS} from '../../language/strings';
import {Icon} from '../../ui/icon';
import {Notice} from '../../ui/notice';
import {versions} from '../gallery/example';
import {gallery, type ExampleId} from '../gallery/gallery';
import type {Problem} from '../problems/find-problems';
import type {Place} from '../problems/locate';
import {Replay} from '../replay';
import {Tokens} from '../tokens';
import {CodeBox} from './code-box';
import {OwnStreams} from './own-streams';
import {Source} from './source';

/** Shows the stream's text, with the controls that choose, open and convert it. */
@Component({
  selector: 'rizz-source-editor',
  imports: [
    CodeBox,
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
  providers: [Source],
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
  readonly problems = input.required<readonly Problem[]>();

  protected readonly strings = inject(STRINGS).playground;
  protected readonly source = inject(Source);
  protected readonly own = inject(OwnStreams);
  protected readonly tokens = inject(Tokens);
  protected readonly replay = inject(Replay);
  private readonly box = viewChild.required(CodeBox);

  protected readonly exampleIds = Object.keys(gallery) as ExampleId[];
  protected readonly versions = versions;
  protected readonly dragging = signal(false);
  protected readonly name = computed(() => {
    const id = this.source.id();
    if (typeof id === 'string') return this.strings.examples[id];
    return this.ownName(this.own.all().findIndex(stream => stream.id === id));
  });

  /** Takes the user to a place in the text. */
  select(place: Place): void {
    this.box().select(place);
  }

  protected ownName(index: number): string {
    return index > 0 ? this.strings.earlierStream(index) : this.strings.ownStream;
  }

  protected convert(group: MatButtonToggleGroup): void {
    this.source.convert(group.value);
    // A conversion may be refused.
    group.value = this.source.format();
  }

  protected open(file: File | undefined): void {
    if (file) void this.source.open(file);
  }

  protected drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging.set(true);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    this.open(file);
  }
}
