import type {A2uiOutput, A2uiTransportLabels} from 'a2ui-renderer/transport';
import {isRecord, type A2uiProseWriter} from './engine';
import {interruptsIn} from './interrupts';
import {applyPatch} from './json-patch';
import {messagesIn, type Thread} from './thread';

type Event = Record<string, unknown>;

const activityType = 'a2ui-surface';

/** Reads the events of one AG-UI run into its thread, and puts out what the user should see. */
export class RunReader {
  /** Set by the run's last event: to true, or to why it failed. */
  outcome: true | string | undefined;
  wasCancelled = false;

  // A chunk event names its message or call only when that changes.
  private messageId = '';
  private callId = '';
  private reasoningId = '';
  /** A resumed run may stream these again, which must not add to their arguments. */
  private readonly earlierCalls: ReadonlySet<string>;

  constructor(
    private readonly thread: Thread,
    private readonly output: A2uiOutput,
    private readonly prose: A2uiProseWriter,
    private readonly labels: A2uiTransportLabels,
  ) {
    this.earlierCalls = thread.callIds();
  }

  /** Reads one event. One that cannot be read is reported, and the run goes on. */
  read(json: string): void {
    try {
      this.readEvent(JSON.parse(json) as Event);
    } catch (error) {
      this.output.event({type: 'error', message: this.labels.unreadable((error as Error).message)});
    }
  }

  private readEvent(event: Event): void {
    const {thread} = this;
    const text = (key: string): string => (typeof event[key] === 'string' ? event[key] : '');
    switch (event['type']) {
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
        this.messageId = text('messageId') || this.messageId;
        thread.addText(this.messageId, text('delta'));
        return this.prose.write(text('delta'), this.messageId);
      case 'TOOL_CALL_START':
      case 'TOOL_CALL_ARGS':
      case 'TOOL_CALL_CHUNK':
        this.callId = text('toolCallId') || this.callId;
        if (this.earlierCalls.has(this.callId)) return;
        thread.addCall(this.callId, text('toolCallName'), text('parentMessageId') || this.callId);
        return thread.addArguments(this.callId, text('delta'));
      case 'TOOL_CALL_RESULT':
        return thread.add({
          id: text('messageId'),
          role: 'tool',
          toolCallId: text('toolCallId'),
          content: event['content'],
        });
      case 'REASONING_MESSAGE_START':
      case 'REASONING_MESSAGE_CONTENT':
      case 'REASONING_MESSAGE_CHUNK':
        this.reasoningId = text('messageId') || this.reasoningId;
        return thread.addText(this.reasoningId, text('delta'), 'reasoning');
      case 'REASONING_ENCRYPTED_VALUE':
        return thread.seal(text('subtype'), text('entityId'), text('encryptedValue'));
      case 'ACTIVITY_SNAPSHOT':
        return this.readActivity(text('messageId'), event);
      case 'ACTIVITY_DELTA':
        if (event['activityType'] !== activityType) return;
        return this.output.messages(thread.activities.delta(text('messageId'), event['patch']));
      case 'MESSAGES_SNAPSHOT':
        return this.readMessages(event['messages']);
      case 'STATE_SNAPSHOT':
        thread.state = event['snapshot'];
        return;
      case 'STATE_DELTA':
        thread.state = applyPatch(thread.state, event['delta']);
        return;
      case 'RUN_FINISHED':
        return this.finish(event['outcome']);
      case 'RUN_ERROR':
        this.outcome = text('message') || this.labels.failed;
    }
  }

  private finish(outcome: unknown): void {
    const {type, interrupts} = isRecord(outcome) ? outcome : ({} as Event);
    this.thread.interrupts = type === 'interrupt' ? interruptsIn(interrupts) : [];
    this.wasCancelled = type === 'cancelled';
    const isUnreadable = type === 'interrupt' && !this.thread.interrupts.length;
    this.outcome = !isUnreadable || this.labels.unreadable('Its interrupt has no id.');
  }

  private readActivity(id: string, {activityType: type, content, replace}: Event): void {
    if (type !== activityType || !isRecord(content)) return;
    this.output.messages(this.thread.activities.snapshot(id, content, replace !== false));
    const {status, error} = content;
    if (status === 'building' || status === 'retrying') {
      this.output.event({type: 'progress', text: this.labels.building});
    } else if (status === 'failed') {
      this.output.event({
        type: 'error',
        message: typeof error === 'string' ? error : this.labels.failed,
      });
    }
  }

  /** Some servers give their reply only here. Others repeat here, under new ids, what they streamed. */
  private readMessages(list: unknown): void {
    const messages = messagesIn(list);
    const shown = new Set(this.thread.history().map(({content}) => content));
    const question = messages.findLastIndex(({role}) => role === 'user');
    messages.forEach((message, index) => {
      const {id, role, content} = message;
      if (role === 'activity') this.readActivity(id, {...message});
      const isReply = role === 'assistant' && index > question && typeof content === 'string';
      if (!isReply || shown.has(content)) return;
      const start = this.thread.textOf(id);
      if (content.startsWith(start)) this.prose.write(content.slice(start.length), id);
    });
    this.thread.replace(messages.filter(({role}) => role !== 'activity'));
  }
}
