import {
  computed,
  DestroyRef,
  effect,
  inject,
  runInInjectionContext,
  untracked,
  EnvironmentInjector,
  PendingTasks,
  type WritableSignal,
} from '@angular/core';
import {A2uiNode, injectLastingText, type A2uiSurfaceRef} from 'a2ui-renderer';
import type {Json} from 'a2ui-renderer/protocol';
import {randomId} from '../engine';
import {storeInline, Upload, type FileReference, type Store} from './upload';
import {UPLOAD_HANDLER} from './with-file-upload';

/** A file that the user chose, and that is not in the value: it is on its way, or will not get there. */
type Entry = {
  readonly id: string;
  readonly name: string;
  /** The component that took it, since two can share a value. */
  readonly by: string;
  readonly refusal?: string;
};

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
  /** The entries lie on the user's edit, which follows its row with or without an id. */
  private readonly note = injectLastingText('value');
  private readonly entries = computed(() => entriesIn(this.note.text()));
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
    private readonly onArrival: (file: FileReference) => void,
  ) {
    uploadsBySurface.set(this.node.surface, this.uploads);
    const [tasks, destroyRef] = [inject(PendingTasks), inject(DestroyRef)];
    effect(() => {
      if (this.node.readOnly()) return;
      if (this.arrived()) {
        // It fires the action, and a transport must not run in the middle of change detection.
        tasks.run(() => Promise.resolve().then(() => void (destroyRef.destroyed || this.take())));
      } else if (this.note.isPending() && !this.isPending(this.entries())) {
        untracked(() => this.write(this.value()));
      }
    });
  }

  start(file: File): void {
    const [id, upload] = [randomId(), new Upload(file, this.store())];
    this.uploads.set(id, upload);
    this.write(this.value(), [...this.entries(), {id, name: file.name, by: this.node.id}]);
    this.note.whenGone(
      text => entriesIn(text).some(entry => entry.id === id),
      () => this.forget(id),
    );
  }

  refuse(name: string, refusal: string): void {
    this.write(this.value(), [
      ...this.entries(),
      {id: randomId(), name, by: this.node.id, refusal},
    ]);
  }

  /** Cancels these attempts if they run, and forgets them. */
  drop(attempts: readonly Attempt[], files = this.value()): void {
    if (!attempts.length) return;
    const ids = new Set(attempts.map(({id}) => id));
    ids.forEach(id => this.forget(id));
    const rest = this.entries().filter(({id}) => !ids.has(id));
    this.write(files, rest);
  }

  write(files: readonly FileReference[], entries = this.entries()): void {
    this.value.set([...files]);
    if (entries.length) this.note.enter(entries, files, this.isPending(entries));
  }

  private isPending(entries: readonly Entry[]): boolean {
    return entries.some(({id}) => {
      const upload = this.uploads.get(id);
      return upload && !(upload.outcome() instanceof Error);
    });
  }

  private arrived(): Attempt | undefined {
    return this.attempts().find(attempt => attempt.by === this.node.id && referenceOf(attempt));
  }

  /** Takes one file alone, so that each has an action of its own. */
  private take(): void {
    const attempt = this.arrived();
    if (!attempt) return;
    const file = referenceOf(attempt)!;
    this.drop([attempt], this.takesMany() ? [...this.value(), file] : [file]);
    this.onArrival(file);
  }

  private forget(id: string): void {
    this.uploads.get(id)?.cancel();
    this.uploads.delete(id);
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

function entriesIn(text: Json | undefined): readonly Entry[] {
  return Array.isArray(text) ? text : [];
}

function referenceOf({upload}: Attempt): FileReference | undefined {
  const outcome = upload?.outcome();
  return outcome instanceof Error ? undefined : outcome;
}
