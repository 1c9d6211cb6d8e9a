import {
  computed,
  effect,
  inject,
  runInInjectionContext,
  untracked,
  EnvironmentInjector,
  type WritableSignal,
} from '@angular/core';
import {A2uiNode, type A2uiSurfaceRef} from 'a2ui-renderer';
import {newId, storeInline, Upload, type FileReference, type Store} from './upload';
import {UPLOAD_HANDLER} from './with-file-upload';

/** A file that the user chose, and that is not in the value: it is on its way, or will not get there. */
type Entry = {readonly id: string; readonly name: string; readonly refusal?: string};

/** An entry with its upload. One that was neither refused nor has one came from a snapshot. */
export type Attempt = Entry & {readonly upload?: Upload};

/** Uploads go on while their row is off screen, so they belong to the surface. */
const uploadsBySurface = new WeakMap<A2uiSurfaceRef, Map<string, Upload>>();

/**
 * Moves a FileUpload's files into its value as they arrive. While one is on its way the value is
 * invalid, so no action leaves without it. Create it in an injection context.
 */
export class UploadQueue {
  private readonly node = inject(A2uiNode);
  private readonly handler = inject(UPLOAD_HANDLER, {optional: true});
  private readonly injector = inject(EnvironmentInjector);
  private readonly entries = this.node.state<readonly Entry[]>('uploads', []);
  private readonly uploads = uploadsBySurface.get(this.node.surface) ?? new Map<string, Upload>();

  readonly isInline = !this.handler;
  readonly attempts = computed((): Attempt[] =>
    this.entries().map(entry => ({...entry, upload: this.uploads.get(entry.id)})),
  );
  /** The files that are on their way. */
  readonly running = computed(() =>
    this.attempts().flatMap(({upload}) => (upload && !upload.outcome() ? upload.file : [])),
  );

  constructor(
    private readonly value: WritableSignal<readonly FileReference[]>,
    private readonly takesMany: () => boolean,
    private readonly onArrival: (files: readonly FileReference[]) => void,
  ) {
    uploadsBySurface.set(this.node.surface, this.uploads);
    effect(() => {
      if (this.node.readOnly()) return;
      const arrived = this.attempts().filter(attempt => referenceOf(attempt));
      const isMarked = this.node.enteredText('value') !== undefined;
      if (arrived.length || isMarked !== this.running().length > 0)
        untracked(() => this.take(arrived));
    });
  }

  start(file: File): void {
    const id = newId();
    this.uploads.set(id, new Upload(file, this.store()));
    this.entries.update(entries => [...entries, {id, name: file.name}]);
    this.write(this.value());
  }

  refuse(name: string, refusal: string): void {
    this.entries.update(entries => [...entries, {id: newId(), name, refusal}]);
  }

  /** Cancels these attempts if they run, and forgets them. */
  drop(attempts: readonly Attempt[]): void {
    const ids = new Set(attempts.map(({id}) => id));
    for (const {id, upload} of attempts) {
      if (!upload?.outcome()) upload?.cancel();
      this.uploads.delete(id);
    }
    this.entries.update(entries => entries.filter(({id}) => !ids.has(id)));
  }

  write(files: readonly FileReference[]): void {
    this.value.set([...files]);
    if (this.running().length) this.node.enter('value', 'uploading', undefined, files);
  }

  private take(arrived: readonly Attempt[]): void {
    const files = arrived.map(attempt => referenceOf(attempt)!);
    this.drop(arrived);
    this.write(this.takesMany() || !files.length ? [...this.value(), ...files] : files);
    if (files.length) this.onArrival(files);
  }

  private store(): Store {
    const {handler, injector} = this;
    const {surface} = this.node;
    if (!handler) return storeInline;
    return async (file, context) => {
      const fileId = await runInInjectionContext(injector, () =>
        handler(file, {...context, surface}),
      );
      if (typeof fileId !== 'string' || !fileId) throw new Error('The upload handler gave no URI.');
      return {fileId};
    };
  }
}

function referenceOf({upload}: Attempt): FileReference | undefined {
  const outcome = upload?.outcome();
  return outcome instanceof Error ? undefined : outcome;
}
