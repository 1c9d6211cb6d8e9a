import {computed, inject, Injectable, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import type {A2uiVersion} from 'a2ui-renderer/protocol';
import {debounceTime, filter, Subject} from 'rxjs';
import {STRINGS} from '../../language/strings';
import {catalogs} from '../catalogs';
import {versions, versionsOf, writeExample} from '../gallery/example';
import {gallery, type ExampleId} from '../gallery/gallery';
import {Player} from '../player';
import {toExpress, toJson} from '../stream/convert';
import {readStream, type Stream} from '../stream/read-stream';
import {OwnStreams} from './own-streams';

/** A text box slows down long before the renderer does. */
const mostMegabytes = 2;
const mostBytes = mostMegabytes * 1_000_000;

/** The text to play, and where it came from: the gallery, the keyboard or a file. */
@Injectable()
export class Source {
  private readonly strings = inject(STRINGS).playground;
  private readonly player = inject(Player);
  private readonly own = inject(OwnStreams);
  private readonly typed$ = new Subject<void>();
  private isStale = false;
  /** The text before it was converted. A conversion loses ids and layout, so it only stands in. */
  private original?: string;

  /** An example's id, or that of one of the user's streams. */
  readonly id = signal<ExampleId | number>('order');
  readonly text = signal('');
  readonly version = signal<A2uiVersion>('v0.9');
  readonly notice = signal('');
  readonly format = computed(() => this.player.stream().format);

  /** The versions to choose from. JSON of the user's own names its version itself. */
  readonly versions = computed((): readonly A2uiVersion[] => {
    const id = this.id();
    if (this.format() === 'Express') return versions.slice(1);
    return typeof id === 'string' ? versionsOf(gallery[id]) : [];
  });

  constructor() {
    this.show(this.own.all()[0]?.id ?? 'order');
    this.typed$
      .pipe(
        debounceTime(250),
        filter(() => this.isStale),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.play());
  }

  show(id: ExampleId | number): void {
    this.id.set(id);
    this.original = undefined;
    this.notice.set('');
    if (typeof id === 'number') {
      this.text.set(this.own.all().find(stream => stream.id === id)?.text ?? '');
    } else {
      const possible = versionsOf(gallery[id]);
      if (!possible.includes(this.version())) this.version.set(possible[0]);
      this.text.set(writeExample(id, gallery[id], this.version()));
    }
    this.play();
  }

  setVersion(version: A2uiVersion): void {
    const [id, format] = [this.id(), this.format()];
    this.version.set(version);
    if (typeof id === 'number') return this.play();
    this.show(id);
    this.convert(format);
  }

  /** An edit of an example or of a conversion begins a new stream, so that it replaces no other. */
  type(text: string, isNew = this.original !== undefined): void {
    const shown = this.id();
    const id = typeof shown === 'string' || isNew ? this.own.newId() : shown;
    this.id.set(id);
    this.original = undefined;
    this.text.set(text);
    this.notice.set(this.own.keep(id, text) ? '' : this.strings.notKept);
    this.isStale = true;
    this.typed$.next();
  }

  async open(file: File): Promise<void> {
    if (file.size > mostBytes) return this.notice.set(this.strings.tooLarge(mostMegabytes));
    try {
      // A text box has one kind of line break, and places in the text must match it.
      this.type((await file.text()).replace(/\r\n?/g, '\n'), true);
    } catch {
      this.notice.set(this.strings.unreadableFile(file.name));
    }
  }

  convert(format: Stream['format']): void {
    if (this.isStale) this.play();
    // Past the limit, the player still holds the stream before.
    if (format === this.format() || this.text().length > mostBytes) return;
    const {original} = this;
    const text = original ?? this.written(format);
    if (text === undefined) return;
    this.original = original === undefined ? this.text() : undefined;
    this.notice.set('');
    this.text.set(text);
    this.play();
  }

  /** The stream in a format, unless some of it would be lost. */
  private written(format: Stream['format']): string | undefined {
    const stream = this.player.stream();
    const {messages, parts} = stream;
    const refuse = (reason: string): undefined => void this.notice.set(reason);
    if (parts.some(part => part.type === 'error')) return refuse(this.strings.fixFirst);
    if (!messages.length) return refuse(this.strings.noMessages);
    if (format === 'JSON') return toJson(stream);
    const version = messages.find(message => 'version' in message)?.['version'];
    if (!version) return refuse(this.strings.noExpressInV08);
    try {
      const text = toExpress(stream);
      this.version.set(`${version}`.includes('1.0') ? 'v1.0' : 'v0.9');
      return text;
    } catch (error) {
      return refuse(`${this.strings.notConverted} ${(error as Error).message}`);
    }
  }

  private play(): void {
    this.isStale = false;
    if (this.text().length > mostBytes)
      return this.notice.set(this.strings.tooLarge(mostMegabytes));
    const version = this.version() === 'v1.0' ? 'v1.0' : 'v0.9';
    this.player.load(readStream(this.text(), {catalogs, version}));
    if (this.format() === 'Express') this.version.set(version);
  }
}
