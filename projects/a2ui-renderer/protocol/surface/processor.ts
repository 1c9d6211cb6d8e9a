import {mostErrors} from '../limits';
import type {Dialect, Notes} from '../messages/dialect';
import type {CallResult, Operation} from '../messages/operation';
import {
  dialects,
  guessOrigin,
  listMessages,
  splitMessage,
  type Envelope,
} from '../messages/split-message';
import {
  LimitExceeded,
  Refusal,
  overLimit,
  problem,
  stopsSurface,
  tooManyErrors,
  type A2uiError,
  type Place,
  type Reporter,
} from '../problem';
import {checkSize} from '../validation/check-size';
import type {EngineConfig} from './component-record';
import {StorageMeter} from './storage-meter';
import {SurfaceModel} from './surface-model';

/** What a processor asks of whoever shows or checks its surfaces. */
export interface ProcessorHost {
  /** `dialect` is the one to reply in. */
  error(error: A2uiError, dialect: Dialect): void;
  warn(warning: A2uiError): void;
  surfaceCreated?(surface: SurfaceModel): void;
  surfaceUpdated?(surface: SurfaceModel): void;
  surfaceDeleted?(surface: SurfaceModel): void;
  /** The agent calls one of the renderer's functions. */
  functionCalled?(callId: string, call: unknown, dialect: Dialect, surfaceId?: string): void;
  functionAnswered?(result: CallResult): void;
}

const mostMessagesInList = 250_000;

/** Applies one agent's messages, of any version, to its surfaces. Bad input never throws. */
export class Processor {
  readonly surfaces = new Map<string, SurfaceModel>();
  /** The dialect of the latest message, for errors about no surface. */
  dialect: Dialect = dialects['v0.8'];

  private errorsInBatch = 0;
  /** The size of the current message, until the meter has counted it. */
  private messageSize = 0;
  private readonly storage: StorageMeter;
  private readonly touched = new Set<SurfaceModel>();
  private readonly reporter: Reporter = {
    error: error => this.fail(error),
    warn: warning => this.host.warn(warning),
  };

  constructor(
    readonly config: EngineConfig,
    private readonly host: ProcessorHost,
  ) {
    this.storage = new StorageMeter(this.surfaces, config.limits);
  }

  /** Applies a message or a list of them, in order. One that fails is reported and skipped. */
  process(input: unknown): void {
    this.errorsInBatch = 0;
    const {limits} = this.config;
    const messages = listMessages(input);
    if (messages.length > mostMessagesInList) {
      const cause = `A list has at most ${mostMessagesInList} messages.`;
      return this.refuse({}, new Refusal(cause, 'LIMIT_EXCEEDED'));
    }
    for (const message of messages) {
      try {
        this.messageSize = checkSize(message, limits);
        const envelopes = splitMessage(message, id => this.surfaces.get(id)?.dialect);
        for (const envelope of envelopes) this.open(envelope);
      } catch (error) {
        const {surfaceId, dialect} = guessOrigin(message);
        this.dialect = dialect ?? this.dialect;
        this.refuse({surfaceId}, error);
      }
    }
    for (const surface of this.touched) {
      if (!surface.isStopped) this.endBatch(surface);
      this.host.surfaceUpdated?.(surface);
    }
    this.touched.clear();
  }

  add(surface: SurfaceModel): void {
    this.surfaces.set(surface.id, surface);
    this.host.surfaceCreated?.(surface);
  }

  delete(surface: SurfaceModel): void {
    this.surfaces.delete(surface.id);
    this.touched.delete(surface);
    this.storage.remove(surface);
    this.host.surfaceDeleted?.(surface);
  }

  private endBatch(surface: SurfaceModel): void {
    surface.sweep();
    try {
      this.storage.add(surface.initialValues.fillAbsent(surface.root));
    } catch (error) {
      this.refuse({surfaceId: surface.id}, error);
    }
  }

  private open({dialect, decode, body, surfaceId, deviation}: Envelope): void {
    this.dialect = dialect;
    const notes: Notes = {
      warn: cause => this.host.warn(problem({surfaceId}, cause)),
      skip: (cause, path) => this.refuse({surfaceId, path}, cause),
    };
    if (deviation) notes.warn(deviation);
    try {
      for (const operation of decode(body, notes, dialect)) {
        // This is not thrown, since a flood of surfaces would spend most of its time on that.
        if (this.isOneTooMany(operation, surfaceId))
          return notes.skip(
            overLimit('There are too many surfaces', this.config.limits, 'surfaces'),
          );
        this.apply(operation, surfaceId, notes);
      }
    } catch (error) {
      notes.skip(error);
    }
  }

  private isOneTooMany({kind}: Operation, surfaceId: string | undefined): boolean {
    const creates = kind === 'create' || (this.dialect.createsOnUpdate && kind !== 'delete');
    return (
      creates && this.surfaces.size >= this.config.limits.surfaces && !this.surfaces.has(surfaceId!)
    );
  }

  private apply(operation: Operation, surfaceId: string | undefined, notes: Notes): void {
    const {dialect} = this;
    if (operation.kind === 'result') return this.host.functionAnswered?.(operation);
    if (operation.kind === 'call') {
      return this.host.functionCalled?.(operation.callId, operation.call, dialect, surfaceId);
    }

    const live = this.surfaces.get(surfaceId!);
    if (operation.kind === 'delete') {
      return live ? this.delete(live) : notes.warn('There is no such surface to delete.');
    }
    if (operation.kind === 'create' && live) {
      throw new Refusal('The surface exists already: update it, or delete it first.');
    }
    if (operation.kind !== 'create' && !live && !dialect.createsOnUpdate) {
      throw new Refusal('There is no such surface: send createSurface first.');
    }

    if (live?.isStopped) return;
    try {
      this.storage.admit(this.messageSize);
    } catch (error) {
      // An empty surface takes its place, or the others could store nothing either.
      if (live) {
        this.delete(live);
        this.create(live.id, live.dialect);
      }
      throw error;
    }
    this.messageSize = 0;
    const surface = live ?? this.create(surfaceId!);
    this.touched.add(surface);
    surface.data.startMessage();
    if (operation.kind === 'components')
      this.storage.add(surface.updateComponents(operation.components, dialect, this.reporter));
    else if (operation.kind === 'data') surface.updateData(operation, this.reporter);
    else surface.start(operation, this.reporter);
  }

  private create(id: string, dialect = this.dialect): SurfaceModel {
    const surface = new SurfaceModel(id, dialect, this.config);
    this.add(surface);
    return surface;
  }

  /** Words an error only if it will be reported, since that is much of the cost of a flood. */
  private refuse(place: Place, cause: unknown): void {
    const stops = cause instanceof LimitExceeded && this.surfaces.has(place.surfaceId!);
    if (stops || this.errorsInBatch <= mostErrors) this.fail(problem(place, cause));
  }

  private fail(error: A2uiError): void {
    const {surfaceId} = error;
    const surface = this.surfaces.get(surfaceId!);
    const dialect = surface?.dialect ?? this.dialect;
    if (surface && stopsSurface(error)) {
      if (surface.isStopped) return;
      surface.stop();
      this.touched.add(surface);
      this.host.error(error, dialect);
    } else if (++this.errorsInBatch <= mostErrors + 1) {
      this.host.error(this.errorsInBatch > mostErrors ? tooManyErrors(surfaceId) : error, dialect);
    }
  }
}
