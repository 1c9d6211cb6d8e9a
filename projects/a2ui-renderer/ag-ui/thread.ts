import type {Json} from 'a2ui-renderer/protocol';
import {Activities} from './activities';
import {isRecord, randomId, sameJson} from './engine';
import {interruptsIn, type Interrupt} from './interrupts';

/** An agent's call of a tool. */
export interface ToolCall {
  readonly id: string;
  readonly type: 'function';
  readonly function: {readonly name: string; arguments: string};
  encryptedValue?: string;
}

/** A message of an AG-UI conversation. */
export interface ThreadMessage {
  readonly id: string;
  readonly role: string;
  content?: unknown;
  toolCalls?: ToolCall[];
  readonly toolCallId?: string;
  /** The model's reasoning, which its provider wants back as it was. */
  encryptedValue?: string;
}

/** An AG-UI conversation. Servers keep none of it, so the client sends it with each run. */
export class Thread {
  id = '';
  state: unknown = {};
  /** What the last run has stopped for. */
  interrupts: readonly Interrupt[] = [];
  readonly activities = new Activities();

  private messages = new Map<string, ThreadMessage>();
  private calls = new Map<string, ToolCall>();

  add(message: ThreadMessage): void {
    this.messages.set(message.id, message);
  }

  /** Adds a question. One that got no answer and is asked again stands once. */
  addQuestion(content: unknown): void {
    const last = [...this.messages.values()].at(-1);
    if (last?.role !== 'user' || !sameJson(last.content, content))
      this.add({id: randomId(), role: 'user', content});
  }

  dropUnansweredQuestion(): void {
    const last = [...this.messages.values()].at(-1);
    if (last?.role === 'user') this.messages.delete(last.id);
  }

  /** The text of a message so far. */
  textOf(id: string): string {
    const content = this.messages.get(id)?.content;
    return typeof content === 'string' ? content : '';
  }

  addText(id: string, text: string, role = 'assistant'): void {
    this.message(id, role).content = this.textOf(id) + text;
  }

  addCall(id: string, name: string, messageId: string): void {
    if (this.calls.has(id)) return;
    const call: ToolCall = {id, type: 'function', function: {name, arguments: ''}};
    this.calls.set(id, call);
    (this.message(messageId, 'assistant').toolCalls ??= []).push(call);
  }

  addArguments(id: string, text: string): void {
    const call = this.calls.get(id);
    if (call) call.function.arguments += text;
  }

  /** Adds the result of a call. Models want it before any later message of the agent's. */
  addResult(result: ThreadMessage): void {
    const messages = [...this.messages.values()];
    const asked = messages.findIndex(message =>
      callsOf(message).some(({id}) => id === result.toolCallId),
    );
    const next = messages.findIndex(({role}, index) => index > asked && role !== 'tool');
    this.setMessages(messages.toSpliced(next < 0 ? messages.length : next, 0, result));
  }

  /** Keeps encrypted reasoning with its call or message. It may be all that a message holds. */
  seal(subtype: string, id: string, encryptedValue: string): void {
    const entity = subtype === 'tool-call' ? this.calls.get(id) : this.message(id, 'reasoning');
    if (entity) entity.encryptedValue = encryptedValue;
  }

  callIds(): ReadonlySet<string> {
    return new Set(this.calls.keys());
  }

  /** The calls that have no result. */
  openCalls(messages = [...this.messages.values()]): ToolCall[] {
    const answered = new Set(messages.map(({toolCallId}) => toolCallId));
    return messages.flatMap(callsOf).filter(({id}) => !answered.has(id));
  }

  /** Those before the user's last message were stopped or passed over. */
  openCallsSinceQuestion(): ToolCall[] {
    const messages = [...this.messages.values()];
    return this.openCalls(messages.slice(messages.findLastIndex(({role}) => role === 'user') + 1));
  }

  isInterrupted({id}: ToolCall): boolean {
    return this.interrupts.some(({toolCallId}) => toolCallId === id);
  }

  /** Takes the server's account in place of ours, but keeps the encrypted reasoning that it omits. */
  replace(messages: readonly ThreadMessage[]): void {
    const hasReasoning = messages.some(({role}) => role === 'reasoning');
    const reasoningBefore = new Map<string, ThreadMessage[]>();
    let reasoning: ThreadMessage[] = [];
    for (const message of hasReasoning ? [] : this.messages.values()) {
      if (message.role === 'reasoning') {
        reasoning.push(message);
      } else {
        reasoningBefore.set(message.id, reasoning);
        reasoning = [];
      }
    }
    for (const entity of messages.flatMap(message => [message, ...callsOf(message)])) {
      const {encryptedValue} = ('role' in entity ? this.messages : this.calls).get(entity.id) ?? {};
      if (encryptedValue) entity.encryptedValue ??= encryptedValue;
    }
    this.setMessages([
      ...messages.flatMap(message => [...(reasoningBefore.get(message.id) ?? []), message]),
      ...reasoning,
    ]);
  }

  /** The messages to send. Models refuse a tool call without its result, as a stopped run leaves. */
  history(): ThreadMessage[] {
    const dropped = new Set(this.openCalls().filter(call => !this.isInterrupted(call)));
    return [...this.messages.values()].flatMap(whole => {
      const {toolCalls, ...message} = whole;
      const calls = callsOf(whole).filter(call => !dropped.has(call));
      if (calls.length) return [{...message, toolCalls: calls}];
      if (message.role === 'reasoning')
        return message.encryptedValue ? [{content: '', ...message}] : [];
      return message.content || message.encryptedValue || message.role !== 'assistant'
        ? [message]
        : [];
    });
  }

  save(): Json {
    const saved = {
      threadId: this.id,
      state: this.state,
      messages: this.history().map(withoutBytes),
      interrupts: this.interrupts,
    };
    return {...JSON.parse(JSON.stringify(saved)), activities: this.activities.save()};
  }

  restore(saved: unknown): void {
    const {
      threadId,
      state = {},
      messages,
      activities,
      interrupts,
    } = isRecord(saved) ? saved : ({} as Record<string, unknown>);
    this.id = typeof threadId === 'string' ? threadId : '';
    this.state = structuredClone(state);
    this.interrupts = interruptsIn(interrupts);
    this.setMessages(structuredClone(messagesIn(messages)));
    this.activities.restore(activities);
  }

  private setMessages(messages: readonly ThreadMessage[]): void {
    this.messages = new Map(messages.map(message => [message.id, message]));
    this.calls = new Map(messages.flatMap(callsOf).map(call => [call.id, call]));
  }

  private message(id: string, role: string): ThreadMessage {
    if (!this.messages.has(id)) this.add({id, role});
    return this.messages.get(id)!;
  }
}

/** A message with the names of the user's files in place of their bytes. */
function withoutBytes(message: ThreadMessage): ThreadMessage {
  if (message.role !== 'user' || !Array.isArray(message.content)) return message;
  const content = message.content.map((part: unknown) => {
    const {source, metadata, data, filename = metadata?.filename ?? ''} = Object(part);
    const hasBytes = source?.type === 'data' || data;
    return hasBytes ? {type: 'text', text: `[File no longer attached: ${filename}]`} : part;
  });
  return {...message, content};
}

/** A snapshot from the server may hold anything. */
function callsOf({toolCalls}: ThreadMessage): ToolCall[] {
  return Array.isArray(toolCalls) ? toolCalls.filter(call => isRecord(call?.function)) : [];
}

/** The items of a list that are messages. */
export function messagesIn(list: unknown): ThreadMessage[] {
  return (Array.isArray(list) ? list : []).filter(
    item => isRecord(item) && typeof item['id'] === 'string' && typeof item['role'] === 'string',
  );
}
