import {computed, effect, inject, Injectable, signal, untracked} from '@angular/core';
import {Session} from '../agent/session';
import type {ImportChoices, ImportRecord, Preview, Progress, Question} from './contract';
import {askedNow, choicesOf, withoutAnswer, type Asked, type Correction} from './corrections';
import {DataClient, DataError, troubleOf, type JobRequest, type Trouble} from './data-client';
import {DataInUse} from './data-in-use';

/** An arrow key changes a closed menu at every press. */
const settleMs = 200;

/** What is being done with the file, and how far that has come. */
export interface Activity {
  readonly task: 'preview' | 'import' | 'download';
  readonly step: Progress['step'] | 'sending';
  readonly rows?: number;
  readonly fraction?: number;
}

type Work = (
  job: JobRequest,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
) => Promise<void>;

/** The file that the user is bringing in. It outlives the page, so an import goes on meanwhile. */
@Injectable({providedIn: 'root'})
export class Draft {
  readonly file = signal<File | undefined>(undefined);
  readonly preview = signal<Preview | undefined>(undefined);
  readonly asked = signal<readonly Asked[]>([]);
  readonly activity = signal<Activity | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** The import that the last file led to. */
  readonly imported = signal<ImportRecord | undefined>(undefined);
  readonly choices = computed(() => choicesOf(this.corrections()));
  readonly corrected = computed(() => this.corrections().length > 0);
  /** What the open questions offer. A menu for any of it shows no value yet. */
  readonly offered = computed(
    () => this.preview()?.questions.flatMap(({options}) => options.map(o => o.choices)) ?? [],
  );
  /** Whether the preview follows the latest choices. */
  readonly current = computed(() => this.previewed() === this.choices());
  /** Whether an import would store just what the preview shows. */
  readonly ready = computed(
    () => this.current() && !this.activity() && !this.preview()?.questions.length,
  );

  private readonly client = inject(DataClient);
  private readonly data = inject(DataInUse);
  private readonly corrections = signal<readonly Correction[]>([]);
  private readonly previewed = signal<ImportChoices | undefined>(undefined);
  private upload?: string;
  private running = new AbortController();

  constructor() {
    // A preview counts the stored sales in, so it is out of date once they change.
    effect(() => {
      this.data.version();
      untracked(() => {
        if (this.preview() && this.activity()?.task !== 'import') void this.read();
      });
    });
    // Closing the tab would cancel the import.
    const session = inject(Session);
    addEventListener('beforeunload', event => {
      if (this.activity()?.task === 'import' && !session.hasLeft) event.preventDefault();
    });
  }

  /** Starts on the file that the user has given, unless another is being imported. */
  async open(files: readonly File[]): Promise<void> {
    if (!files.length || this.activity()?.task === 'import') return;
    if (!this.data.status()) await this.data.refresh();
    const {mayChange = true, maxUploadBytes = Infinity} = this.data.status() ?? {};
    if (!mayChange) return this.trouble.set({code: 'forbidden'});
    if (files.length > 1) return this.trouble.set({code: 'several_files'});
    if (files[0].size > maxUploadBytes) {
      return this.trouble.set({code: 'too_large', value: String(maxUploadBytes)});
    }
    this.close();
    this.file.set(files[0]);
    await this.read();
  }

  /** Forgets the file, here and in the agent. */
  close(): void {
    this.stop();
    if (this.upload) this.client.discard(this.upload);
    this.upload = undefined;
    for (const state of [this.file, this.preview, this.previewed, this.trouble, this.imported]) {
      state.set(undefined);
    }
    this.corrections.set([]);
    this.asked.set([]);
  }

  /** Stops what is being done. An import leaves its preview, to go on from. */
  cancel(): void {
    if (!this.preview()) return this.close();
    this.stop();
    // It may have been stored in the very last moment.
    void this.data.noteChange();
  }

  choose(choices: ImportChoices): void {
    // Another sheet or encoding has other columns and values.
    const afresh = choices.sheet !== undefined || choices.encoding !== undefined;
    const {replace} = this.choices();
    this.correct(afresh ? [{choices: {replace, ...choices}}] : [...this.corrections(), {choices}]);
  }

  /** Answers a question, or with no choices takes the answer back. */
  answer(question: Question, choices?: ImportChoices): void {
    const afresh = question.code === 'sheet' || question.code === 'encoding';
    const others = afresh ? [] : withoutAnswer(this.corrections(), question);
    this.correct(choices ? [...others, {question, choices}] : others);
  }

  reset(): void {
    this.correct([]);
  }

  read(): Promise<void> {
    this.previewed.set(undefined);
    return this.perform('preview', async (job, onProgress, signal) => {
      if (this.preview()) await new Promise(resolve => setTimeout(resolve, settleMs));
      this.show((await this.client.run('preview', job, onProgress, signal)).preview, job.choices);
    });
  }

  async import(): Promise<void> {
    if (!this.ready()) return;
    await this.perform('import', async (job, onProgress, signal) => {
      const {preview, record} = await this.client.run('imports', job, onProgress, signal);
      if (!record) return this.show(preview, job.choices);
      this.upload = undefined;
      await this.data.noteChange();
      this.close();
      this.imported.set(record);
    });
    // After a failure, the list of imports has to show what is true.
    if (this.trouble()) await this.data.noteChange();
  }

  downloadLeftOut(): Promise<void> {
    return this.perform('download', async (job, _onProgress, signal) => {
      const href = URL.createObjectURL(await this.client.leftOut(job, signal));
      const download = `${job.name.replace(/\.\w+$/, '')}-left-out.csv`;
      Object.assign(document.createElement('a'), {href, download}).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }

  private correct(corrections: readonly Correction[]): void {
    this.corrections.set(corrections);
    void this.read();
  }

  private show(preview: Preview, choices: ImportChoices): void {
    this.preview.set(preview);
    this.previewed.set(choices);
    this.asked.update(shown => askedNow(shown, preview.questions, this.corrections()));
  }

  private stop(): void {
    this.running.abort();
    this.activity.set(undefined);
  }

  /** Does `work` in place of any that is under way. It sends the file first, if the agent lacks it. */
  private async perform(task: Activity['task'], work: Work): Promise<void> {
    this.stop();
    const {signal} = (this.running = new AbortController());
    const file = this.file()!;
    const report = (progress: Omit<Activity, 'task'>): void => {
      if (!signal.aborted) this.activity.set({task, ...progress});
    };
    const attempt = async (): Promise<void> => {
      const onSent = (fraction: number): void => report({step: 'sending', fraction});
      report({step: this.upload ? 'opening' : 'sending'});
      const upload = (this.upload ??= await this.client.upload(file, onSent, signal));
      await work({upload, choices: this.choices(), name: file.name}, report, signal);
    };

    this.trouble.set(undefined);
    try {
      await attempt().catch((error: unknown) => {
        if (signal.aborted || !(error instanceof DataError) || error.trouble.code !== 'expired') {
          throw error;
        }
        this.upload = undefined;
        return attempt();
      });
    } catch (error) {
      if (!signal.aborted) this.trouble.set(troubleOf(error));
    }
    if (!signal.aborted) this.activity.set(undefined);
  }
}
