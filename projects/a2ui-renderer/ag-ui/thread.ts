import type {Json} from 'a2ui-renderer/protocol';
import {Activities} from './activities';
import {isRecord, randomId} from './engine';

interface ToolCall {
  readonly id: string;
  readonly type: 'function';
  readonly function: {readonly name: string; arguments: string};
}

/** A message of an AG-UI conversation. */
export interface ThreadMessage {
  readonly id: string;
  readonly role: string;
  content?: unknown;
  toolCalls?: ToolCall[];
  readonly toolCallId?: string;
}

/** An AG-UI conversation. Servers keep none of it, so the client sends it with each run. */
export class Thread {
  id = '';
  state: unknown = {};
  readonly activities = new Activities();

  private messages = new Map<string, ThreadMessage>();
  private readonly calls = new Map<string, ToolCall>();

  add(message: ThreadMessage): void {
    this.messages.set(message.id, message);
  }

  /** Adds a question. One that got no answer and is asked again stands once. */
  addQuestion(content: string): void {
    const last = [...this.messages.values()].at(-1);
    if (last?.role !== 'user' || last.content !== content)
      this.add({id: randomId(), role: 'user', content});
  }

  /** The text of a message so far. */
  textOf(id: string): string {
    const content = this.messages.get(id)?.content;
    return typeof content === 'string' ? content : '';
  }

  addText(id: string, text: string): void {
    this.assistantMessage(id).content = this.textOf(id) + text;
  }

  addCall(id: string, name: string, messageId: string): void {
    if (this.calls.has(id)) return;
    const call: ToolCall = {id, type: 'function', function: {name, arguments: ''}};
    this.calls.set(id, call);
    (this.assistantMessage(messageId).toolCalls ??= []).push(call);
  }

  addArguments(id: string, text: string): void {
    const call = this.calls.get(id);
    if (call) call.function.arguments += text;
  }

  /** Takes the server's account of the conversation in place of ours. */
  replace(messages: readonly ThreadMessage[]): void {
    this.messages = new Map(messages.map(message => [message.id, message]));
    this.calls.clear();
  }

  /** The messages to send. Models refuse a tool call without its result, as a stopped run leaves. */
  history(): ThreadMessage[] {
    const messages = [...this.messages.values()];
    const answered = new Set(messages.map(({toolCallId}) => toolCallId));
    return messages.flatMap(({toolCalls, ...message}) => {
      const calls = Array.isArray(toolCalls)
        ? toolCalls.filter(call => answered.has(call?.id))
        : [];
      if (calls.length) return [{...message, toolCalls: calls}];
      return message.content || message.role !== 'assistant' ? [message] : [];
    });
  }

  save(): Json {
    const saved = {threadId: this.id, state: this.state, messages: this.history()};
    return {...JSON.parse(JSON.stringify(saved)), activities: this.activities.save()};
  }

  restore(saved: unknown): void {
    const {
      threadId,
      state = {},
      messages,
      activities,
    } = isRecord(saved) ? saved : ({} as Record<string, unknown>);
    this.id = typeof threadId === 'string' ? threadId : '';
    this.state = structuredClone(state);
    this.replace(structuredClone(messagesIn(messages)));
    this.activities.restore(activities);
  }

  private assistantMessage(id: string): ThreadMessage {
    if (!this.messages.has(id)) this.add({id, role: 'assistant'});
    return this.messages.get(id)!;
  }
}

/** The items of a list that are messages. */
export function messagesIn(list: unknown): ThreadMessage[] {
  return (Array.isArray(list) ? list : []).filter(
    item => isRecord(item) && typeof item['id'] === 'string' && typeof item['role'] === 'string',
  );
}
