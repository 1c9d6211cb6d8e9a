import type {A2uiAskOptions} from 'a2ui-renderer';
import type {A2uiAction, A2uiWireVersion, Catalog} from 'a2ui-renderer/protocol';
import {
  A2uiTransportError,
  type A2uiChannel,
  type A2uiModelTextOptions,
  type A2uiRequestOptions,
  type A2uiTurn,
} from 'a2ui-renderer/transport';
import {A2uiProseWriter, loadParser, messageOf, randomId, readEvents, whenLoaded} from './engine';
import {questionOf, readArguments, resumeEntries, type ResumeEntry} from './interrupts';
import {appEntries, catalogEntry, contentOf, largestCatalog, type ContextEntry} from './run-input';
import {RunReader} from './run-reader';
import {Thread, type ToolCall} from './thread';

/** Options of `agUiTransport`. */
export interface AgUiTransportOptions extends A2uiRequestOptions, A2uiModelTextOptions {
  /** Where runs are posted. It may be relative. */
  readonly url: string;
  /** The version of the catalog and the capabilities that are sent. Default: `v0.9`. */
  readonly version?: A2uiWireVersion;
  /**
   * The catalog whose schema goes in each run's `context`, or `false` for an agent that has it
   * already. Default: the registered catalog with the most components.
   */
  readonly catalog?: Catalog | false;
  /** Whether to put the catalogs in the capabilities in `forwardedProps` too. Default: false. */
  readonly inlineCatalogs?: boolean;
  /** Whether to render A2UI that is written in text messages. Default: only with `express`. */
  readonly parseText?: boolean;
}

/** What the user did. */
export interface Request extends A2uiAskOptions {
  readonly text?: string;
  readonly action?: A2uiAction;
}

/** An agent that calls tools for ever would cost its owner as long. */
const mostRuns = 50;

/** Plays a thread's turns. A turn is a run, and one more each time the agent calls the app's tools. */
export class Runner {
  readonly thread = new Thread();

  private readonly catalogEntries = new WeakMap<Catalog, ContextEntry>();

  constructor(
    private readonly channel: A2uiChannel,
    private readonly options: AgUiTransportOptions,
  ) {}

  async play({text, files, answers, action}: Request, turn: A2uiTurn): Promise<void> {
    const {thread, channel} = this;
    // A run starts from the messages of the one before.
    await turn.earlier;
    const {express, parseText = !!express} = this.options;
    const parser = parseText ? (await loadParser(channel))({express}) : undefined;
    turn.signal.throwIfAborted();
    const resume = resumeEntries(thread.interrupts, files?.length ? undefined : text, answers);
    const isAnswer = resume.length && (answers || resume[0].status === 'resolved');
    if (text !== undefined && !isAnswer) thread.addQuestion(contentOf(text, files));

    const prose = new A2uiProseWriter(turn, parser);
    try {
      for (let runs = 0; runs < mostRuns; runs++) {
        // A server may send an earlier call again, and without its result. It must not run twice.
        const earlierCalls = thread.callIds();
        await (runs ? this.run(turn, prose) : this.run(turn, prose, action, resume));
        const calls = thread.openCallsSinceQuestion().filter(({id}) => !earlierCalls.has(id));
        const hasResults = await this.callTools(calls, turn.signal);
        if (thread.interrupts.length) return this.putQuestions(turn, prose);
        if (!hasResults) return;
      }
    } catch (error) {
      // Files that the server refuses would otherwise fail every later run too.
      if (files?.length) thread.dropUnansweredQuestion();
      throw error;
    } finally {
      prose.end();
    }
    throw new A2uiTransportError(channel.labels.tooManyCalls(mostRuns));
  }

  private async run(
    turn: A2uiTurn,
    prose: A2uiProseWriter,
    action?: A2uiAction,
    resume: readonly ResumeEntry[] = [],
  ): Promise<void> {
    const {thread, channel} = this;
    const response = await channel.track(this.post(turn.signal, action, resume));
    thread.interrupts = [];
    const reader = new RunReader(thread, turn, prose, channel.labels);
    for await (const {data} of readEvents(response, channel)) {
      turn.signal.throwIfAborted();
      reader.read(data);
      if (reader.wasCancelled) turn.cancel();
      if (reader.outcome === true) return turn.signal.throwIfAborted();
      if (reader.outcome) throw new A2uiTransportError(reader.outcome);
    }
    throw new A2uiTransportError(channel.labels.dropped, 'offline');
  }

  private async post(
    signal: AbortSignal,
    action: A2uiAction | undefined,
    resume: readonly ResumeEntry[],
  ): Promise<Response> {
    const {thread, channel} = this;
    const {url, version = 'v0.9', inlineCatalogs} = this.options;
    const {catalog = largestCatalog(channel.catalogs())} = this.options;
    if (catalog && !this.catalogEntries.has(catalog)) {
      const entry = await whenLoaded(catalogEntry(catalog, version), channel.labels);
      this.catalogEntries.set(catalog, entry);
    }
    const input = {
      threadId: (thread.id ||= randomId()),
      runId: randomId(),
      messages: thread.history(),
      state: thread.state,
      tools: channel.tools() ?? [],
      context: [
        ...(catalog ? [this.catalogEntries.get(catalog)] : []),
        ...appEntries(channel.context()),
      ],
      forwardedProps: {
        ...(await channel.metadata(version, inlineCatalogs)),
        ...(action && {a2uiAction: {userAction: action}}),
      },
      ...(resume.length > 0 && {resume}),
    };
    const headers = {'Content-Type': 'application/json', Accept: 'text/event-stream'};
    return channel.fetch(url, {method: 'POST', headers, body: JSON.stringify(input), signal});
  }

  /** Answers the calls of the app's tools, in order. Tells whether there were any. */
  private async callTools(calls: readonly ToolCall[], signal: AbortSignal): Promise<boolean> {
    const {thread, channel} = this;
    const names = new Set(channel.tools()?.map(({name}) => name));
    const own = calls.filter(call => names.has(call.function.name) && !thread.isInterrupted(call));
    for (const {id: toolCallId, function: called} of own) {
      const result = await channel
        .callTool(called.name, readArguments(called.arguments), signal)
        .then(
          value => ({content: typeof value === 'string' ? value : JSON.stringify(value)}),
          // Most agents give their model the content alone.
          cause => ({content: JSON.stringify({error: messageOf(cause)}), error: messageOf(cause)}),
        );
      thread.addResult({id: randomId(), role: 'tool', toolCallId, ...result});
      signal.throwIfAborted();
    }
    return own.length > 0;
  }

  private putQuestions(turn: A2uiTurn, prose: A2uiProseWriter): void {
    const calls = this.thread.openCalls();
    prose.end();
    turn.needInput(
      this.thread.interrupts.map(interrupt =>
        questionOf(interrupt, calls.find(({id}) => id === interrupt.toolCallId)?.function),
      ),
    );
  }
}
