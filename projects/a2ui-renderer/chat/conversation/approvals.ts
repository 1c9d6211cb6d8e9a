import {signal, untracked} from '@angular/core';
import type {A2uiToolCall} from 'a2ui-renderer';
import type {Transcript} from './transcript';
import type {A2uiChatApproval} from './turn';

type Decision = Exclude<A2uiChatApproval['status'], 'pending'>;

/** Puts each call of a tool to the user, in the turn that it belongs to, and waits for their word. */
export class Approvals {
  /** The calls that wait, oldest first. */
  readonly pending = signal<readonly A2uiChatApproval[]>([]);

  private readonly waiting = new Map<A2uiChatApproval, (isApproved: boolean) => void>();

  constructor(private readonly transcript: Transcript) {}

  request({tool, args, signal: stopped}: A2uiToolCall): Promise<boolean> {
    const approval: A2uiChatApproval = {
      tool: tool.name,
      args: Object.entries(args).map(([name, value]) => ({
        label: `${tool.args[name]?.['title'] ?? name}`,
        value,
      })),
      status: 'pending',
    };
    return new Promise(resolve => {
      if (stopped.aborted) return resolve(false);
      this.waiting.set(approval, resolve);
      untracked(() => {
        this.pending.set([...this.waiting.keys()]);
        this.transcript.addPart({text: tool.title, approval});
      });
      stopped.addEventListener('abort', () => this.decide(approval, 'withdrawn'));
    });
  }

  decide(approval: A2uiChatApproval, status: Decision): void {
    const resolve = this.waiting.get(approval);
    if (!resolve) return;
    this.waiting.delete(approval);
    this.pending.set([...this.waiting.keys()]);
    for (const turn of untracked(this.transcript.turns)) {
      const index = turn.parts.findIndex(part => 'text' in part && part.approval === approval);
      if (index < 0) continue;
      const decided = {...turn.parts[index], approval: {...approval, status}};
      this.transcript.change(turn, {parts: turn.parts.with(index, decided)});
    }
    resolve(status === 'approved');
  }

  withdraw(): void {
    for (const approval of [...this.waiting.keys()]) this.decide(approval, 'withdrawn');
  }
}
