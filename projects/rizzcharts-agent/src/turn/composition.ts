import {
  A2uiValidator,
  catalogIdFor,
  encodeDataUpdate,
  type JsonObject,
  type ModelOutputEvent,
} from 'a2ui-renderer/protocol';
import {isRecord} from '../is-record';
import type {Display} from '../views/display';
import {boundResults, type Results} from './result-bindings';
import {isSurfaceId, newSurfaceId} from './surface-id';
import type {ConversationState, Reply} from './turn';

/** What the model's own surfaces are made with, and where they go. */
export interface Stage {
  readonly display: Display;
  readonly state: ConversationState;
  readonly results: Results;
  readonly reply: Reply;
}

/** What a model is told of a try to show something. */
export type Outcome = {surfaceIds: string[]} | {error: string};

/** A surface that one call of the model writes to. */
interface Draft {
  readonly id: string;
  readonly isNew: boolean;
  /** The model's messages, from earlier calls too. */
  readonly messages: JsonObject[];
  readonly bound: Set<string>;
  /** Whether the client has had some of it before the call's end. */
  streamed?: boolean;
  /** Whether v0.8's `beginRendering` has gone out. */
  begun?: boolean;
  deleted?: boolean;
}

const messageKinds = {
  'v0.8': ['surfaceUpdate', 'dataModelUpdate', 'beginRendering', 'deleteSurface'],
  'v0.9': ['createSurface', 'updateComponents', 'updateDataModel', 'deleteSurface'],
};
const rememberedSurfaces = 8;
const rememberedCharacters = 50_000;
const errorsToReport = 5;

/**
 * The A2UI that a model writes in one call. The client gets only what has passed validation: at
 * once for a new surface, which is deleted if the call then fails, and else when the call is whole.
 */
export class Composition {
  readonly #validator: A2uiValidator;
  /** By the id that the model uses. */
  readonly #drafts = new Map<string, Draft>();
  readonly #held: JsonObject[] = [];
  readonly #errors: string[] = [];

  constructor(private readonly stage: Stage) {
    this.#validator = new A2uiValidator(stage.display.catalog);
  }

  /** Takes what the parser has read. `live` says that the model is still writing. */
  add(events: readonly ModelOutputEvent[], live: boolean): void {
    for (const event of events) {
      if (event.type === 'error') this.#errors.push(event.message);
      if (event.type !== 'message' || this.#errors.length >= errorsToReport) continue;
      try {
        this.#addMessage(event.message, live);
      } catch (error) {
        this.#errors.push((error as Error).message);
      }
    }
  }

  /** Sends the rest and gives the surfaces' ids, or withdraws all and gives what is wrong. */
  finish(): Outcome {
    const drafts = [...this.#drafts.values()];
    const errors = this.#errors;
    if (!errors.length) errors.push(...this.#validator.finish().map(error => error.message));
    if (!errors.length && !drafts.length) errors.push('There is no A2UI message in it.');
    if (errors.length) {
      // The model knows its surfaces by the ids that it chose.
      const error = [...this.#drafts].reduce(
        (text, [name, {id}]) => text.replaceAll(id, () => name),
        errors.slice(0, errorsToReport).join('\n'),
      );
      this.abandon();
      return {error};
    }
    this.stage.reply.a2ui(this.#held);
    this.#remember(drafts);
    this.#drafts.clear();
    return {surfaceIds: drafts.map(draft => draft.id)};
  }

  /** Deletes the surfaces that the client has had part of. After `finish` there are none. */
  abandon(): void {
    const {display, reply} = this.stage;
    const envelope: JsonObject = display.version === 'v0.8' ? {} : {version: display.version};
    const streamed = [...this.#drafts.values()].filter(draft => draft.streamed);
    reply.a2ui(streamed.map(({id}) => ({...envelope, deleteSurface: {surfaceId: id}})));
    this.#drafts.clear();
  }

  #addMessage(written: JsonObject, live: boolean): void {
    const kinds = messageKinds[this.stage.display.version];
    const [kind, other] = Object.keys(written).filter(key => key !== 'version');
    const body = written[kind];
    if (other || !kinds.includes(kind) || !isRecord(body) || typeof body['surfaceId'] !== 'string')
      throw new Error(`A message must have one of ${kinds.join(', ')}, with a surfaceId in it.`);
    const draft = this.#draftFor(body['surfaceId']);
    const message = {...written, [kind]: {...body, surfaceId: draft.id}} as JsonObject;
    const errors = this.#validator.check(message);
    if (errors.length) throw new Error(errors.map(error => error.message).join('\n'));

    const outgoing = this.#completed(message, kind, body, draft);
    draft.messages.push(message);
    draft.deleted = kind === 'deleteSurface';
    if (live && draft.isNew && !this.#errors.length) {
      this.stage.reply.a2ui(outgoing);
      draft.streamed = !draft.deleted;
    } else {
      this.#held.push(...outgoing);
    }
  }

  /** A message with what the server adds: the results that it binds to, and v0.8's early start. */
  #completed(
    message: JsonObject,
    kind: string,
    body: Record<string, unknown>,
    draft: Draft,
  ): JsonObject[] {
    const {display, results} = this.stage;
    const surfaceId = draft.id;
    const dataOf = (id: string): JsonObject[] =>
      encodeDataUpdate({surfaceId, path: `/${id}`, value: results.get(id)!.data}, display.version);

    if (kind === 'dataModelUpdate' || kind === 'updateDataModel') {
      const path = String(body['path'] || '/');
      if (/^\/?result\d+(?![^/.])/.test(path))
        throw new Error(`Do not write to ${path}. Bind to it, and it is filled in.`);
      if (path !== '/') return [message];
      if (!draft.isNew)
        throw new Error('To update an existing surface, give the path of what changes, not "/".');
      return [message, ...[...draft.bound].flatMap(dataOf)];
    }
    if (kind === 'beginRendering') {
      const repeats = draft.begun && body['root'] === 'root' && !body['styles'];
      draft.begun = true;
      return repeats ? [] : [message];
    }
    const {components} = body;
    const newlyBound = [...boundResults(components, results)].filter(id => !draft.bound.has(id));
    newlyBound.forEach(id => draft.bound.add(id));

    // In v0.8 nothing shows before `beginRendering`, which a model writes last.
    const hasRoot = Array.isArray(components) && components.some(({id}) => id === 'root');
    const begins = kind === 'surfaceUpdate' && hasRoot && draft.isNew && !draft.begun;
    draft.begun ||= begins;
    const catalogId = catalogIdFor(display.catalog, 'v0.8');
    const begin = {beginRendering: {surfaceId, root: 'root', catalogId}};
    return [...newlyBound.flatMap(dataOf), message, ...(begins ? [begin] : [])];
  }

  #draftFor(name: string): Draft {
    const started = this.#drafts.get(name);
    if (started) return started;
    const known = this.stage.state.surfaces.find(surface => surface.id === name);
    if (!known && isSurfaceId(name))
      throw new Error(`The surface ${name} cannot be edited. Create a new one, with a short id.`);
    if (known) this.#validator.check(known.messages);
    const {id = newSurfaceId(name), messages = []} = known ?? {};
    const draft = {id, isNew: !known, messages: [...messages], bound: new Set<string>()};
    this.#drafts.set(name, draft);
    return draft;
  }

  #remember(drafts: readonly Draft[]): void {
    const {state, results} = this.stage;
    for (const id of drafts.flatMap(({bound}) => [...bound])) state.view = results.get(id)!.state;
    const untouched = state.surfaces.filter(({id}) => !drafts.some(draft => draft.id === id));
    const kept = drafts.flatMap(({id, messages, deleted}) =>
      deleted || JSON.stringify(messages).length > rememberedCharacters ? [] : {id, messages},
    );
    state.surfaces = [...untouched, ...kept].slice(-rememberedSurfaces);
  }
}
