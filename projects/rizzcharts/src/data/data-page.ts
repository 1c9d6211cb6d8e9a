import {LiveAnnouncer} from '@angular/cdk/a11y';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  signal,
  untracked,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {PageHeading} from '../shell/page-heading';
import {Icon} from '../ui/icon';
import {Notice} from '../ui/notice';
import type {ImportList, ImportRecord} from './contract';
import {DataClient, troubleOf, type Trouble} from './data-client';
import {DataInUse} from './data-in-use';
import {Draft} from './draft';
import {FileDrop} from './file-drop';
import {ImportDone} from './import-done';
import {ImportHistory} from './import-history';
import {FilePreview} from './preview/file-preview';
import {ProviderNote} from './provider-note';
import {injectEntryWords} from './words/entry-words';
import {injectWords} from './words/words';

/** The troubles that can pass without the user changing anything. */
const passing: Trouble['code'][] = ['unreachable', 'failed', 'busy', 'changed', 'expired'];

/** Shows which sales are in use, and takes the user's own. */
@Component({
  selector: 'rizz-data-page',
  imports: [
    FileDrop,
    FilePreview,
    Icon,
    ImportDone,
    ImportHistory,
    MatButton,
    Notice,
    ProviderNote,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './data-page.html',
  styleUrl: './data-page.scss',
})
export class DataPage {
  protected readonly words = injectWords();
  protected readonly data = inject(DataInUse);
  protected readonly draft = inject(Draft);
  private readonly client = inject(DataClient);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly list = signal<ImportList | undefined>(undefined);
  private readonly loadTrouble = signal<Trouble | undefined>(undefined);
  private changing = false;
  protected readonly trouble = computed(() => this.draft.trouble() ?? this.loadTrouble());
  protected readonly canRetry = computed(() => passing.includes(this.trouble()?.code ?? 'empty'));
  /** The user's import, for as long as answers come from it. */
  protected readonly done = computed(() => {
    const record = this.draft.imported();
    const list = this.list();
    return !list?.generated && list?.imports[0]?.id === record?.id ? record : undefined;
  });

  constructor() {
    inject(PageHeading).text.set(injectEntryWords().title);
    void this.data.refresh();

    // With each status, since an undo behind the generated sales changes no version.
    effect(onCleanup => {
      this.data.status();
      const loading = new AbortController();
      onCleanup(() => loading.abort());
      void this.load(loading.signal);
    });

    const {words, draft} = this;
    const task = computed(() => draft.activity()?.task);
    effect(() => {
      const preview = draft.preview();
      if (task() === 'import' || (task() && !preview)) return this.announce(words.steps.reading);
      if (task() || !preview || !draft.current()) return;
      const open = preview.questions.length;
      const total = `${words.total} ${words.format.money(preview.total, preview.currency)}`;
      this.announce(`${total}, ${open ? words.openQuestions(open) : words.rows(preview.rows)}`);
    });
    // A control that has done its job may leave the page, and must not take the focus with it.
    effect(() => {
      draft.file();
      draft.preview();
      this.list();
      setTimeout(() => this.keepFocus());
    });
  }

  protected open(picker: HTMLInputElement): void {
    void this.draft.open(Array.from(picker.files ?? []));
    picker.value = '';
  }

  protected retry(): void {
    this.draft.trouble.set(undefined);
    void this.data.refresh();
    if (this.draft.file()) void this.draft.read();
  }

  protected undo({id, name}: ImportRecord): Promise<void> {
    return this.change(() => this.client.undo(id), this.words.undone(name || this.words.unnamed));
  }

  protected useGenerated(generated: boolean): Promise<void> {
    const {words} = this;
    return this.change(
      () => this.client.useGenerated(generated),
      words.nowInUse(generated ? words.generated : words.imported),
    );
  }

  private async load(signal: AbortSignal): Promise<void> {
    try {
      this.list.set(await this.client.list(signal));
      this.loadTrouble.set(undefined);
    } catch (error) {
      if (!signal.aborted) this.loadTrouble.set(troubleOf(error));
    }
  }

  private async change(request: () => Promise<void>, announcement: string): Promise<void> {
    if (this.changing) return;
    this.changing = true;
    this.draft.trouble.set(undefined);
    await request().then(
      () => this.announce(announcement),
      (error: unknown) => this.draft.trouble.set(troubleOf(error)),
    );
    await this.data.noteChange();
    this.changing = false;
  }

  private announce(text: string): void {
    untracked(() => void this.announcer.announce(text));
  }

  private keepFocus(): void {
    if (document.activeElement !== document.body) return;
    this.element.querySelector<HTMLElement>('.page')?.focus({preventScroll: true});
  }
}
