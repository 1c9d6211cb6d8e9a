import {untracked} from '@angular/core';
import {capabilitiesFor, type A2uiWireVersion, type JsonObject} from 'a2ui-renderer/protocol';
import {Subscription} from 'rxjs';
import {
  Processor,
  answerRendererCall,
  dialects,
  messageOf,
  problem,
  toJson,
  type CallResult,
  type SurfaceModel,
} from '../engine';
import type {A2uiTelemetryEvent} from '../telemetry';
import type {A2uiAgentEvent, A2uiTransport} from '../transport';
import {mostOpenCalls, prefixOfCall, type AgentCalls} from './agent-calls';
import {AgentLink, type LinkObserver} from './agent-link';
import type {Environment} from './environment';
import {LiveSurface} from './live-surface';

/** What a session needs from the service that lists its surfaces. */
export interface SessionOwner extends LinkObserver {
  nextKey(): string;
  record(event: A2uiTelemetryEvent): void;
  surfaceUpdated(surface: LiveSurface): void;
  surfaceDeleted(surface: LiveSurface): void;
}

/** How long a transport without turns must be quiet before what is missing counts as an error. */
const quietMilliseconds = 1000;

/** One agent's surfaces. Another agent can neither update them nor be sent their data. */
export class Session {
  /** The transport that it was first connected to. */
  transport?: A2uiTransport;

  private readonly link: AgentLink;
  private readonly processor: Processor;
  private readonly surfaces = new Map<SurfaceModel, LiveSurface>();
  private readonly callsByPrefix = new Map<string, AgentCalls>();
  private readonly unsettled = new Set<LiveSurface>();
  private restoredKey?: string;
  private openTurns = 0;
  private openCalls = 0;
  private quietTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly environment: Environment,
    private readonly owner: SessionOwner,
  ) {
    this.link = new AgentLink(environment, owner);
    this.processor = new Processor(environment.config, {
      error: (error, dialect) => this.link.report(error, dialect),
      warn: warning => this.link.warn(warning),
      surfaceCreated: model => {
        const key = this.restoredKey ?? owner.nextKey();
        const surface = new LiveSurface(key, model, this.link, environment);
        this.surfaces.set(model, surface);
        this.callsByPrefix.set(surface.agentCalls.prefix, surface.agentCalls);
      },
      surfaceUpdated: model => this.updated(this.surfaces.get(model)!),
      surfaceDeleted: model => this.deleted(this.surfaces.get(model)!),
      functionCalled: (callId, call, dialect, surfaceId) =>
        void this.answer({callId, call, dialect, surfaceId}),
      functionAnswered: result => this.takeAnswer(result),
    });
  }

  all(): LiveSurface[] {
    return [...this.surfaces.values()];
  }

  connect(transport: A2uiTransport): Subscription {
    this.transport = this.link.transport = transport;
    const {config, tools, scope} = this.environment;
    transport.attach?.({
      metadata: (version, options) => this.metadata(version, options),
      app: {catalogs: config.catalogs.all, tools, injector: scope},
    });

    // A stream may emit at once, before the app has had the chance to subscribe to the errors.
    this.link.holdErrors();
    const subscription = new Subscription(() => {
      this.link.transport = undefined;
      this.openTurns = 0;
    });
    subscription.add(transport.events$?.subscribe(event => untracked(() => this.hear(event))));
    subscription.add(
      transport.messages$.subscribe({
        next: messages => this.process(messages),
        error: (error: unknown) => {
          this.link.reportLocally(`The agent's stream failed: ${messageOf(error)}`);
          this.settle();
        },
        complete: () => this.settle(),
      }),
    );
    this.link.releaseErrors();
    return subscription;
  }

  process(messages: unknown): void {
    // A test may send and draw many times over within one task.
    this.environment.queue.endFrame();
    untracked(() => {
      this.processor.process(messages);
      this.link.flush();
    });
    clearTimeout(this.quietTimer);
    if (this.openTurns || !this.unsettled.size) return;
    // Outside the zone, the wait does not hold back server rendering or a test.
    const {zone} = this.environment;
    const settle = (): void => zone.run(() => this.settle());
    this.quietTimer = zone.runOutsideAngular(() => setTimeout(settle, quietMilliseconds));
  }

  async metadata(
    version: A2uiWireVersion,
    options?: {inlineCatalogs?: boolean},
  ): Promise<JsonObject> {
    const {dataModelKey} = dialects[version];
    const shared = [...this.surfaces.keys()].filter(
      model => model.sendDataModel && model.dialect.dataModelKey === dataModelKey,
    );
    const surfaces = Object.fromEntries(shared.map(model => [model.id, toJson(model.data.root)]));
    return {
      ...(await capabilitiesFor(this.environment.config.catalogs.all, version, options)),
      ...(dataModelKey && shared.length > 0 && {[dataModelKey]: {version, surfaces}}),
    };
  }

  /** Takes over a restored surface. What it lacks was reported before it was saved. */
  adopt(model: SurfaceModel, key: string): LiveSurface {
    this.restoredKey = key;
    this.processor.add(model);
    this.restoredKey = undefined;
    const surface = this.surfaces.get(model)!;
    surface.settled.set(true);
    return surface;
  }

  remove(surface: LiveSurface): void {
    if (this.surfaces.has(surface.model)) this.processor.delete(surface.model);
  }

  close(): void {
    clearTimeout(this.quietTimer);
    for (const surface of this.surfaces.values()) surface.close();
  }

  private hear(event: A2uiAgentEvent): void {
    if (event.type === 'turnStart') {
      this.openTurns++;
      clearTimeout(this.quietTimer);
      this.link.turnStarted();
      this.owner.record(event);
    } else if (event.type === 'turnEnd') {
      const {type, outcome, message} = event;
      this.openTurns = Math.max(0, this.openTurns - 1);
      if (outcome === 'failed' || outcome === 'offline') this.link.turnFailed(message);
      // An answer that was cut short lacks parts through no fault of the agent's.
      if (!this.openTurns) this.settle(outcome === 'completed' || outcome === 'needsInput');
      this.owner.record({type, outcome});
    } else if (event.type === 'error') {
      this.link.reportLocally(event.message);
    }
  }

  private updated(surface: LiveSurface): void {
    if (surface.model.root === undefined) return;
    this.unsettled.add(surface);
    surface.settled.set(false);
    this.owner.surfaceUpdated(surface);
  }

  private deleted(surface: LiveSurface): void {
    surface.close();
    this.surfaces.delete(surface.model);
    this.callsByPrefix.delete(surface.agentCalls.prefix);
    this.unsettled.delete(surface);
    this.owner.surfaceDeleted(surface);
  }

  private settle(reports = true): void {
    clearTimeout(this.quietTimer);
    const surfaces = [...this.unsettled];
    this.unsettled.clear();
    untracked(() => {
      for (const surface of surfaces) {
        if (reports) surface.settle();
        else surface.settled.set(true);
      }
      this.link.flush();
    });
  }

  private async answer(call: Parameters<typeof answerRendererCall>[0]): Promise<void> {
    // Each answer may be a request of its own.
    if (this.openCalls >= mostOpenCalls) {
      const cause = `At most ${mostOpenCalls} calls may await the renderer.`;
      return this.link.report(problem({}, cause, 'LIMIT_EXCEEDED'), call.dialect);
    }
    this.openCalls++;
    const surface =
      call.surfaceId === undefined ? undefined : this.processor.surfaces.get(call.surfaceId);
    const answer = await answerRendererCall(call, surface, this.environment, warning =>
      this.link.warn(warning),
    );
    await this.link.send(answer);
    this.openCalls--;
  }

  private takeAnswer(result: CallResult): void {
    if (this.callsByPrefix.get(prefixOfCall(result.callId))?.answer(result)) return;
    this.link.warn({
      code: 'INVALID_FUNCTION_CALL',
      message: 'The agent answered a call that was not made.',
    });
  }
}
