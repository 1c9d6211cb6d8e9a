import {
  computed,
  createEnvironmentInjector,
  effect,
  EnvironmentInjector,
  inject,
  Injectable,
  signal,
  untracked,
} from '@angular/core';
import {Router} from '@angular/router';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiConversation} from 'a2ui-renderer/chat';
import type {Summary} from '../storage/backend';
import {createId} from '../storage/create-id';
import {Store} from '../storage/store';
import {OpenConversation} from './open-conversation';
import {conversationPrefix} from './saved-conversation';

/** A row of the list. A conversation that cannot be read has only its id. */
export type ConversationRow = Partial<Summary> & {readonly id: string};

/** The user's conversations: those that are stored, and those that this tab has open. */
@Injectable({providedIn: 'root'})
export class ConversationStore {
  private readonly store = inject(Store);
  private readonly router = inject(Router);
  private readonly injector = inject(EnvironmentInjector);
  private readonly open = signal(new Map<OpenConversation, EnvironmentInjector>());

  /** The most recent first, once they are known. */
  readonly list = computed((): ConversationRow[] | undefined => {
    const rows = new Map<string, ConversationRow>();
    for (const {key, summary} of this.store.entries() ?? []) {
      const id = key.slice(conversationPrefix.length);
      if (key.startsWith(conversationPrefix)) rows.set(id, {...summary, id});
    }
    for (const {id, summary} of this.open().keys()) if (summary()) rows.set(id, {...summary(), id});
    if (!rows.size && !this.store.entries()) return undefined;
    return [...rows.values()].sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
  });

  constructor() {
    effect(() => {
      for (const open of this.open().keys()) if (open.isSpare()) untracked(() => this.close(open));
    });
  }

  /** Opens a conversation, or takes the one that is open. Hand it back with `release`. */
  acquire(id: string): OpenConversation {
    return untracked(() => {
      const open = this.find(id) ?? this.create(id);
      open.users.update(count => count + 1);
      return open;
    });
  }

  release(open: OpenConversation): void {
    open.users.update(count => count - 1);
    void open.document.sync();
  }

  /** Shows a new conversation, which `begin` fills or asks something in place of the overview. */
  async start(begin: (open: OpenConversation) => void): Promise<void> {
    const id = createId();
    await this.use(id, async open => {
      begin(open);
      await this.router.navigate(['/c', id]);
    });
  }

  rename(id: string, name: string): Promise<void> {
    return this.use(id, open => open.rename(name));
  }

  /** Deletes a conversation that no page shows, and gives the function that brings it back. */
  async remove(id: string): Promise<() => Promise<void>> {
    const open = this.find(id);
    open?.conversation.stop();
    // A save that is on its way would bring it back.
    await open?.document.sync();
    const unsaved = open?.document.unsaved()?.value;
    if (open) this.close(open);
    return this.store.remove(conversationPrefix + id, unsaved);
  }

  private async use(id: string, work: (open: OpenConversation) => unknown): Promise<void> {
    const open = this.acquire(id);
    try {
      await open.document.sync();
      if (open.document.state() === 'loading') throw open.document.error();
      await work(open);
    } finally {
      this.release(open);
    }
  }

  private find(id: string): OpenConversation | undefined {
    return [...this.open().keys()].find(open => open.id === id);
  }

  private create(id: string): OpenConversation {
    const injector = createEnvironmentInjector(
      [
        A2uiSurfaceService,
        A2uiConversation,
        {provide: OpenConversation, useFactory: () => new OpenConversation(id)},
      ],
      this.injector,
    );
    const open = injector.get(OpenConversation);
    this.open.update(all => new Map(all).set(open, injector));
    return open;
  }

  private close(open: OpenConversation): void {
    this.open().get(open)?.destroy();
    this.open.update(all => new Map([...all].filter(([other]) => other !== open)));
  }
}
