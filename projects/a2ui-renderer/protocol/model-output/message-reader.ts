import {isRecord, type Json, type JsonObject} from '../json';
import {defaultLimits} from '../limits';
import {JsonScanner, type Container} from './json-scanner';
import {beginsLikeMessage, isA2uiMessage, isMessageKey} from './message-keys';
import {parseSpans, type Span} from './parse-spans';
import {describeSlip, repairable, type RepairToken, type Slip} from './slip';
import {TextWindow} from './text-window';

/** What a reader needs from the parser around it. */
export interface ReaderHost {
  readonly maxCharacters: number;
  /** Whether to give out components one by one. */
  readonly splits: boolean;
  /** Without it, a slip is an error. */
  readonly repairToken?: RepairToken;
  /** The version that a surface was created in. */
  versionOf(surfaceId: string): Json | undefined;
  message(message: JsonObject): void;
  /** Lines count from 0, at the start of the value. */
  error(reason: string, line?: number): void;
  repair(note: string, line: number): void;
}

/** A list of components that is being given out one by one. */
interface Split {
  readonly list: Container;
  readonly key: string;
  /** The start of a `createSurface`, which went out before its components. */
  readonly head?: JsonObject;
  wrap(component: Json): JsonObject;
  count: number;
  /** How many slips came before the end of its latest component. */
  slipsRead: number;
  /** The offset of the list's closing bracket. */
  end?: number;
}

/** A message lies at most this deep: `{"messages": [{…}]}`. */
const messageDepth = 2;

/** Reads the messages in one JSON value: a message, a list of them, or an object around a list. */
export class MessageReader {
  /** Whether the value has turned out to hold A2UI. */
  found = false;
  /** Set once the value has ended: to true if it was whole, else to what is wrong with it. */
  outcome: true | string | undefined;

  private readonly window = new TextWindow();
  private readonly scanner: JsonScanner;
  private readonly reported = new Set<string>();
  private message: Container | undefined;
  private split: Split | undefined;
  private maySplit = false;
  private lastMessageEnd = 0;
  /** The next line of JSONL reads as a child when the line before was cut off after `:` or `[`. */
  private swallowed: {container: Container; end: number} | undefined;
  private brokenLine: number | undefined;

  /**
   * With `expected`, any object counts as a message, so that validation can name its fault.
   * Before `firstLooseLine`, an object whose first key lacks double quotes is prose.
   */
  constructor(
    private readonly host: ReaderHost,
    private readonly expected: boolean,
    private readonly firstLooseLine: number,
  ) {
    this.scanner = new JsonScanner(
      {open: container => this.open(container), close: container => this.close(container)},
      firstLooseLine,
    );
  }

  /** Line breaks taken so far. */
  get lines(): number {
    return this.scanner.line;
  }

  /** Whether this is no more than a pair of brackets, or a list of them. */
  get isEmpty(): boolean {
    return this.outcome === true && !this.isJson && !this.scanner.slips.length;
  }

  /** Whether this is more than a bracket in prose. */
  get isJson(): boolean {
    return this.scanner.sawKey;
  }

  /** Whether the last character taken was a line break. */
  get atLineStart(): boolean {
    return this.scanner.atLineStart;
  }

  /** The line that a fault is on, counted from 0. */
  get faultLine(): number {
    // A message that stops at a line break is at fault on the line that it stops on.
    return this.brokenLine ?? this.lines - Number(this.atLineStart);
  }

  /** All that was taken. Only a value without messages keeps it. */
  get text(): string {
    return this.window.slice(0, this.scanner.position);
  }

  /** Reads from an index until the value or the text ends, and returns the index reached. */
  read(text: string, from: number): number {
    this.window.append(text.slice(from));
    let index = from;
    while (index < text.length && this.outcome === undefined) {
      const character = text[index];
      if (this.scanner.position - this.lastMessageEnd >= this.host.maxCharacters) {
        this.outcome = `A message is longer than the limit of ${this.host.maxCharacters} characters.`;
      } else if (this.scanner.take(character)) {
        index++;
      } else if (this.scanner.atLineStart) {
        this.abandon('A message was cut off.');
      } else {
        const {cause, line} = this.scanner.explain(character);
        this.brokenLine ??= line;
        this.abandon(`A message is not valid JSON: ${cause}.`);
      }
    }
    return index;
  }

  /** Gives up on the value. */
  abandon(reason: string): void {
    this.outcome = reason;
    // A message that breaks before its kind is named would pass for prose.
    this.found ||= !this.firstLooseLine && this.isJson && beginsLikeMessage(this.text);
    const {openStringLine} = this.scanner;
    if (openStringLine !== undefined && openStringLine < this.faultLine) {
      this.outcome = `${reason} A string on this line has no closing quote.`;
      this.brokenLine = openStringLine;
    }
    if (!this.swallowed) return;
    const {container, end} = this.swallowed;
    const value = this.parse(container, [[container.start, end]]);
    if (!isA2uiMessage(value)) return;
    this.found = true;
    const since = this.window.slice(container.start, this.scanner.position);
    this.brokenLine = this.lines - since.split('\n').length;
    this.reportRepairs(this.scanner.slips.slice(container.slipsBefore));
    this.host.message(value as JsonObject);
  }

  private open(container: Container): void {
    const {parent, depth} = container;
    // The renderer has the exact limit. This one only bounds the scanner's memory.
    if (depth > 8 * defaultLimits.depth) this.outcome = 'A message is nested too deeply.';
    if (!parent) return;
    if (depth <= messageDepth + 1 && !container.isList && isMessageKey(parent.key)) {
      if (this.message === parent) this.maySplit = false;
      if (this.message) return;
      this.message = parent;
      this.maySplit = this.host.splits;
      this.found = true;
    } else if (this.maySplit && container.isList && parent.key === 'components') {
      if (parent.parent === this.message) this.beginSplit(this.message!, container);
    }
  }

  private beginSplit(message: Container, list: Container): void {
    this.maySplit = false;
    const {key} = message;
    const creates = key === 'createSurface';
    if (key !== 'surfaceUpdate' && key !== 'updateComponents' && !creates) return;
    const head = this.parse(message, [[message.start, list.start]], undefined, '[]}}');
    const body = head?.[key];
    const surfaceId = isRecord(body) ? body['surfaceId'] : undefined;
    // Where the surface or the version is named only after the components, they have to wait.
    if (typeof surfaceId !== 'string') return;
    const version = head?.['version'] ?? this.host.versionOf(surfaceId);
    if (version === undefined && key !== 'surfaceUpdate') return;
    const {components, ...start} = body as JsonObject;
    if (creates && !start['catalogId']) return;
    this.reportRepairs(this.scanner.slips);
    if (creates) this.host.message({version: version!, createSurface: start});
    const wrap = (component: Json): JsonObject => ({
      ...(version !== undefined && {version}),
      [creates ? 'updateComponents' : key]: {surfaceId, components: [component]},
    });
    this.split = {
      list,
      key,
      wrap,
      count: 0,
      slipsRead: list.slipsBefore,
      head: creates ? start : undefined,
    };
  }

  private close(container: Container): void {
    const {split, message} = this;
    const end = this.scanner.position;
    if (container === message) {
      this.closeMessage(message);
    } else if (split && container === split.list) {
      split.end = end - 1;
      this.reportRepairs(this.scanner.slips.slice(split.slipsRead));
      if (container.size > split.count) this.host.error('A component is not an object.');
    } else if (split && container.parent === split.list) {
      split.count++;
      this.reportRepairs(this.scanner.slips.slice(split.slipsRead, container.slipsBefore));
      split.slipsRead = this.scanner.slips.length;
      const component = this.parse(container, [[container.start, end]], 'component');
      if (container.startsLine && isA2uiMessage(component)) this.host.message(component!);
      else if (component) this.host.message(split.wrap(component));
    } else if (!message && this.isStray(container)) {
      this.closeMessage(container);
    } else if (message && container.startsLine && !container.isList) {
      this.swallowed = {container, end};
    }
    if (container.parent) return;
    this.outcome = true;
    if (this.found) this.reportRepairs(this.scanner.slips);
  }

  /** Whether an object that is no known message stands where one should. */
  private isStray({isList, parent, depth, start, key}: Container): boolean {
    if (isList || start < this.lastMessageEnd) return false;
    // Such as `{name: value}` in the prose that follows a message.
    if (!this.isJson && this.scanner.slips.length) return false;
    if (!parent) return this.expected || key === 'a2ui_json';
    return parent.isList && (depth === 1 ? this.expected || this.found : depth === 2 && this.found);
  }

  private closeMessage(container: Container): void {
    const {start, startsLine, parent, slipsBefore} = container;
    this.reportRepairs(this.scanner.slips.slice(0, slipsBefore));
    if (startsLine && parent?.isList === false) this.brokenLine = this.lines - 1;
    const {split, window} = this;
    const end = this.scanner.position;
    if (split?.count || split?.head) {
      const around: Span[] = [
        [start, split.list.start + 1],
        [split.end!, end],
      ];
      const {[split.key]: given, ...rest} = this.parse(container, around, 'message') ?? {};
      if (given && split.head)
        this.finishCreating(split.head, given as JsonObject, rest['version'], container);
      if (given && isA2uiMessage(rest)) this.host.message(rest);
    } else {
      const message = this.parse(container, [[start, end]], 'message');
      if (message) this.host.message(message);
    }
    this.found = true;
    this.message = this.split = this.swallowed = undefined;
    this.maySplit = false;
    this.lastMessageEnd = end;
    this.scanner.slips = [];
    this.reported.clear();
    window.forget();
  }

  /** Gives out what a `createSurface` held after its components. */
  private finishCreating(
    head: JsonObject,
    body: JsonObject,
    version: Json,
    message: Container,
  ): void {
    const {surfaceId, dataModel} = body;
    const late = Object.keys(body).filter(key => key !== 'components' && !(key in head));
    if (late.some(key => key === 'sendDataModel' || key === 'theme')) {
      // No update can set these, so the surface starts again.
      const createSurface = this.parse(message, [[message.start, this.scanner.position]])?.[
        'createSurface'
      ];
      if (createSurface) {
        this.host.message({version, deleteSurface: {surfaceId}});
        return this.host.message({version, createSurface});
      }
    }
    if (late.includes('dataModel') && dataModel)
      this.host.message({version, updateDataModel: {surfaceId, path: '/', value: dataModel}});
  }

  /** Parses the object in some spans of the text. With a name, it reports faults and repairs. */
  private parse(
    container: Container,
    spans: readonly Span[],
    name?: string,
    suffix = '',
  ): JsonObject | undefined {
    const slips = this.scanner.slips
      .slice(container.slipsBefore)
      .filter(slip => spans.some(([start, end]) => slip.start >= start && slip.start < end));
    const result = parseSpans(this.window, spans, slips, suffix, this.host.repairToken);
    if ('value' in result) {
      if (name) this.reportRepairs(slips);
      return result.value;
    }
    if (name) this.host.error(`A ${name} is not valid JSON: ${result.cause}.`, result.line);
    return undefined;
  }

  private reportRepairs(slips: readonly Slip[]): void {
    if (!this.host.repairToken) return;
    for (const slip of slips) {
      // A model that writes one key this way writes them all so, and once a message says enough.
      const place =
        slip.kind === 'quotes' || slip.kind === 'key' ? slip.kind : slip.kind + slip.line;
      if (this.reported.has(place) || !(slip.kind in repairable)) continue;
      this.reported.add(place);
      this.host.repair(`Repaired ${describeSlip(slip)}.`, slip.line);
    }
  }
}
