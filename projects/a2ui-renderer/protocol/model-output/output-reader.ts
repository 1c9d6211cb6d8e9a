import {isRecord, type Json, type JsonObject} from '../json';
import {defaultLimits} from '../limits';
import type {BlockReader, ExpressReader} from './block-reader';
import {MessageReader, type ReaderHost} from './message-reader';
import {lineFault, type ModelOutputEvent} from './model-output-event';
import type {RepairToken} from './slip';

/** Options of `ModelOutputParser`. */
export interface ModelOutputOptions {
  /** For JSONL and JSON from a server: messages stay whole, and any other text is an error. */
  readonly jsonOnly?: boolean;
  /** The length of the longest message. By default, the limit `messageSize`. */
  readonly maxCharacters?: number;
  /** Reads `<a2ui>` blocks: pass `expressReader(catalog)`. */
  readonly express?: ExpressReader;
}

const expressTag = '<a2ui>';
const markers = ['---a2ui_JSON---', '<a2ui-json>', '</a2ui-json>', '<a2ui>'];
const fence = '```';
const fenceBeforeJson = /^```[\w-]{0,16}\s{0,32}(?=[{[]|<a2ui>)/;
const unfinishedFence = /^(`{1,2}|```[\w-]{0,16}\s{0,32}(<(a(2(ui?)?)?)?)?)$/;
const blockStart = /^<a2ui> *([\r\n#]|[\w$/]+( ?=|\())/;
const lookahead = 64;
const plainText = /[^`<{[\n-]+/y;

/**
 * Does the work of `ModelOutputParser`. Transports that carry a server's JSON use it without
 * `repairToken`, which the others load on demand.
 */
export class OutputReader {
  private readonly jsonOnly: boolean;
  private readonly host: ReaderHost;
  private readonly versions = new Map<string, Json>();
  private events: ModelOutputEvent[] = [];
  /** The end of the last write, if it may be the start of a marker or a fence. */
  private held = '';
  private reader: MessageReader | undefined;
  private blocks: BlockReader | undefined;
  private isInBlock = false;
  /** The fence before the value being read. It is prose unless the value is A2UI. */
  private lead = '';
  private openFence: 'code' | 'a2ui' | undefined;
  /** `json` follows a marker or a message, and `debris` is what is left of a broken message. */
  private place: 'start' | 'prose' | 'json' | 'debris' = 'start';
  private hasProse = false;
  private line = 1;
  private atLineStart = true;
  private lineHasText = false;
  private afterBacktick = false;

  constructor(
    private readonly options: ModelOutputOptions,
    repairToken?: RepairToken,
  ) {
    this.jsonOnly = options.jsonOnly ?? false;
    this.host = {
      maxCharacters: options.maxCharacters ?? defaultLimits.messageSize,
      splits: !this.jsonOnly,
      versionOf: surfaceId => this.versions.get(surfaceId),
      message: message => this.addMessage(message),
      error: (reason, line) => this.report('error', reason, line),
      repair: (note, line) => this.report('repair', note, line),
      repairToken,
    };
  }

  /** Takes more text, split anywhere, and returns what it completes. */
  write(text: string): ModelOutputEvent[] {
    return this.read(text, false);
  }

  /** Returns what was held back, and an error if the text stops inside a message. */
  end(): ModelOutputEvent[] {
    return this.read('', true);
  }

  private read(more: string, isLast: boolean): ModelOutputEvent[] {
    const text = this.held + more;
    this.held = '';
    for (let index = 0; index < text.length;) {
      if (this.isInBlock) index = this.readBlock(this.blocks!, text, index, isLast);
      else index = this.reader ? this.reader.read(text, index) : this.readText(text, index, isLast);
      if (this.reader?.outcome !== undefined) this.endValue(this.reader);
    }
    if (isLast && this.reader) {
      if (this.reader.isJson && this.place !== 'debris') this.place = 'json';
      this.reader.abandon('A message was cut off.');
      this.endValue(this.reader);
    }
    if (isLast) this.blocks?.end();
    const {events} = this;
    this.events = [];
    return events;
  }

  private readText(text: string, index: number, isLast: boolean): number {
    const first = text[index];
    if (first === '{' || first === '[') {
      if (this.jsonOnly && (this.atLineStart || this.place === 'start')) this.place = 'json';
      this.reader = new MessageReader(this.host, this.place === 'json', this.firstLooseLine());
      return index;
    }
    plainText.lastIndex = index;
    const plain = plainText.exec(text)?.[0];
    if (plain) return index + this.addText(plain);

    const ahead = text.slice(index, index + lookahead);
    const marker = markers.find(marker => ahead.startsWith(marker));
    const isInLine = marker === expressTag && this.lineHasText && !this.lead;
    const mayGrow = isInLine && !isLast && ahead.length < lookahead && !ahead.includes('\n');
    // In a sentence or a line of code, the tag may be talked of.
    const isTalk = isInLine && (this.openFence === 'code' || !blockStart.test(ahead));
    if (mayGrow && isTalk) return this.hold(ahead, text);
    if (marker === expressTag)
      return index + this.openBlock(!isTalk && !(isInLine && this.afterBacktick));
    if (marker) {
      this.place = 'json';
      return index + marker.length;
    }
    if (this.openFence && ahead.startsWith(fence)) return index + this.closeFence();
    this.lead = fenceBeforeJson.exec(ahead)?.[0] ?? '';
    if (this.lead) return index + this.lead.length;
    if (!isLast && (unfinishedFence.test(ahead) || markers.some(m => m.startsWith(ahead))))
      return this.hold(ahead, text);
    if (!ahead.startsWith(fence)) return index + this.addText(first);
    this.openFence = 'code';
    return index + this.addText(fence);
  }

  private hold(rest: string, text: string): number {
    this.held = rest;
    return text.length;
  }

  private openBlock(isMeant: boolean): number {
    const {lead, options} = this;
    if (isMeant) this.blocks ??= options.express?.(event => this.events.push(event));
    if (isMeant && !this.blocks && !this.jsonOnly)
      this.report('error', 'To read an <a2ui> block, set the option "express".');
    this.isInBlock = isMeant && !!this.blocks;
    this.lead = '';
    if (lead) this.openFence = this.isInBlock ? 'a2ui' : 'code';
    if (this.isInBlock) this.blocks!.open(this.line + countLines(lead));
    else this.addText(lead + expressTag);
    return expressTag.length;
  }

  private readBlock(blocks: BlockReader, text: string, index: number, isLast: boolean): number {
    const end = blocks.read(text, index, isLast);
    this.isInBlock = !blocks.isClosed;
    this.line = blocks.line;
    this.place = 'start';
    if (!this.isInBlock) return end;
    this.held = text.slice(end);
    return text.length;
  }

  /** Within a sentence or a sample of code, `{deleteSurface: …}` is talk of a message. */
  private firstLooseLine(): number {
    if (this.place !== 'prose' || this.lead) return 0;
    return this.openFence === 'code' ? Infinity : Number(this.lineHasText);
  }

  private closeFence(): number {
    if (this.openFence === 'code') this.addText(fence);
    else this.place = 'start';
    this.openFence = undefined;
    return fence.length;
  }

  private endValue(reader: MessageReader): void {
    const {outcome} = reader;
    const {lead, place} = this;
    const isA2ui = reader.found || (place === 'json' && (reader.isJson || reader.isEmpty));
    if (isA2ui && outcome !== true) this.report('error', outcome!);
    this.reader = undefined;
    this.lead = '';
    if (lead) this.openFence = isA2ui ? 'a2ui' : 'code';

    if (isA2ui) {
      this.line += reader.lines + countLines(lead);
      this.place = outcome === true && place !== 'debris' ? 'json' : 'debris';
      this.atLineStart = reader.atLineStart;
    } else {
      this.addText(lead + reader.text);
    }
  }

  /** Takes text that is no message, and returns its length. */
  private addText(text: string): number {
    const resumes = this.atLineStart && !this.jsonOnly && /^[^\s{}[\]"',]/.test(text);
    if (this.place === 'debris' && resumes) this.place = 'start';
    if (this.place === 'prose') this.addProse(text);
    else if (this.place !== 'debris') this.beginProse(text.replace(/^[\s,]+/, ''));
    this.line += countLines(text);
    this.atLineStart = text.endsWith('\n');
    this.afterBacktick = text.endsWith('`');
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    this.lineHasText = /\S/.test(lastLine) || (this.lineHasText && lastLine === text);
    return text.length;
  }

  private beginProse(text: string): void {
    if (!text) return;
    if (this.jsonOnly) {
      this.report('error', `Expected a JSON object, but found ${JSON.stringify(text[0])}.`);
      this.place = 'debris';
    } else {
      this.addProse(this.hasProse ? `\n\n${text}` : text);
      this.place = 'prose';
      this.hasProse = true;
    }
  }

  private addProse(text: string): void {
    const last = this.events.at(-1);
    if (last?.type === 'prose') this.events.pop();
    this.events.push({type: 'prose', text: last?.type === 'prose' ? last.text + text : text});
  }

  private addMessage(message: JsonObject): void {
    const {createSurface: body, version, a2ui_json: encoded} = message;
    // Google's A2UI tool takes its messages as JSON inside a string.
    if (typeof encoded === 'string') {
      const inner = new OutputReader({...this.options, jsonOnly: true}, this.host.repairToken);
      for (const event of [...inner.write(encoded), ...inner.end()]) this.events.push(event);
      return;
    }
    const surfaceId = isRecord(body) ? body['surfaceId'] : undefined;
    if (this.host.splits && typeof surfaceId === 'string') this.versions.set(surfaceId, version);
    this.events.push({type: 'message', message});
  }

  private report(
    type: 'error' | 'repair',
    text: string,
    lineInValue = this.reader?.faultLine ?? 0,
  ): void {
    const line = this.line + countLines(this.lead) + lineInValue;
    this.events.push({type, ...lineFault(line, text)});
  }
}

function countLines(text: string): number {
  return text.split('\n').length - 1;
}
