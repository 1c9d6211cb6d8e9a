import {computed, inject, Injectable, signal} from '@angular/core';
import {takeUntilDestroyed} from '@angular/core/rxjs-interop';
import {isRecord} from 'a2ui-renderer/protocol';
import {parseStored} from '../storage/parse-stored';
import {Store} from '../storage/store';

/** A conversation as it is stored. */
export interface SavedConversation {
  readonly title: string;
  readonly updatedAt: number;
  readonly snapshot: unknown;
}

/** A row of the list. A conversation that cannot be read has no title. */
export interface ConversationSummary {
  readonly id: string;
  readonly title?: string;
  readonly updatedAt: number;
}

const prefix = 'conversation.';

/** The saved conversations. Each has a key of its own, so that one cannot harm another. */
@Injectable({providedIn: 'root'})
export class ConversationStore {
  private readonly store = inject(Store);
  private readonly summaries = signal(this.summarize(this.store.keys()));

  /** The most recent first. */
  readonly list = computed(() => this.summaries().toSorted((a, b) => b.updatedAt - a.updatedAt));

  constructor() {
    this.store.changes$.pipe(takeUntilDestroyed()).subscribe(key => {
      const others = key ? this.summaries().filter(({id}) => prefix + id !== key) : [];
      this.summaries.set([...others, ...this.summarize(key ? [key] : this.store.keys())]);
    });
  }

  read(id: string): string | undefined {
    return this.store.read(prefix + id);
  }

  write(id: string, text: string | undefined): void {
    this.store.write(prefix + id, text);
  }

  /** Deletes a conversation, and returns the function that brings it back. */
  remove(id: string): () => void {
    const text = this.read(id);
    this.write(id, undefined);
    return () => this.write(id, text);
  }

  private summarize(keys: readonly string[]): ConversationSummary[] {
    return keys.flatMap(key => {
      const text = key.startsWith(prefix) ? this.store.read(key) : undefined;
      if (text === undefined) return [];
      const {title, updatedAt = 0} = parseConversation(text) ?? {};
      return {id: key.slice(prefix.length), title, updatedAt};
    });
  }
}

/** The conversation that a stored text holds, or `undefined` if it is damaged. */
export function parseConversation(text: string): SavedConversation | undefined {
  return parseStored(
    text,
    (value): value is SavedConversation =>
      isRecord(value) &&
      typeof value['title'] === 'string' &&
      typeof value['updatedAt'] === 'number',
  );
}
