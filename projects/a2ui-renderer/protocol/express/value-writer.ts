import type {Catalog, Json, JsonObject} from 'a2ui-renderer/protocol';
import {isRecord, own, sameJson} from './engine';
import {isName, isToken} from './lexer';

/** One argument of a call. Without text it is left out. */
export interface Argument {
  readonly name: string;
  readonly text: string | undefined;
  readonly isNamed?: boolean;
}

/** Arguments go by position until more than two would have to be skipped. */
export function writeCall(name: string, args: readonly Argument[], last: string[] = []): string {
  const positional: string[] = [];
  const named: string[] = [];
  args.forEach(({name, text, isNamed}, index) => {
    if (text === undefined) return;
    const skipped = index - positional.length;
    if (isNamed || named.length || skipped > 2) named.push(`${name}=${text}`);
    else positional.push(...Array<string>(skipped).fill('_'), text);
  });
  return `${name}(${[...positional, ...named, ...last].join(',')})`;
}

export function writeMap(entries: readonly (readonly [string, string | undefined])[]): string {
  const written = entries.flatMap(([key, text]) =>
    text === undefined ? [] : `${isName(key) ? key : writeLiteral(key)}:${text}`,
  );
  return `{${written.join(',')}}`;
}

/** Plain JSON as Express. `member` writes what a list or a map holds. */
export function writeLiteral(value: Json, member: (value: Json) => string = writeLiteral): string {
  if (Array.isArray(value)) return `[${value.map(item => member(item)).join(',')}]`;
  if (isRecord(value)) return writeMap(Object.entries(value).map(([k, v]) => [k, member(v)]));
  // Express has JSON's escapes but these two, which patterns need for themselves.
  const others: Record<string, string> = {'\\b': '\\u0008', '\\f': '\\u000c'};
  return JSON.stringify(value).replace(/\\./g, escape => others[escape] ?? escape);
}

/** Writes bindings, calls, actions and checks. What has no short form stays a map, as in JSON. */
export class ValueWriter {
  constructor(
    private readonly catalog: Catalog,
    private readonly prefixes: readonly string[],
  ) {}

  value(value: Json): string {
    const path = this.reserved(value, 'path');
    const isPath = path !== undefined && Object.keys(value!).length === 1;
    if (isPath && isToken('path', `$${path}`)) return `$${path}`;
    const call = this.callOf(value);
    return call ? writeCall(call.name, call.args) : writeLiteral(value, item => this.value(item));
  }

  action(action: Json): string {
    if (Array.isArray(action)) return `[${action.map(item => this.action(item)).join(',')}]`;
    const {event, functionCall, ...others} = action as JsonObject;
    const isPlain = isRecord(action) && !Object.keys(others).length;
    if (isPlain && this.callOf(functionCall)) return this.value(functionCall);
    if (!isPlain || !isRecord(event)) return this.value(action);
    const {name, context = {}, userMessage} = event as JsonObject;
    // The keys of a context are names, even one that is called `path`.
    const entries = writeLiteral(context, item => this.value(item));
    return writeCall('Event', [
      {name: 'name', text: writeLiteral(name)},
      {name: 'context', text: entries === '{}' ? undefined : entries},
      {name: 'userMessage', text: userMessage === undefined ? undefined : this.value(userMessage)},
    ]);
  }

  /** The arguments for a component's checks. `value` is its own, which they need not repeat. */
  checks(checks: Json | undefined, value: Json | undefined): string[] {
    const list = [checks ?? []].flat() as JsonObject[];
    const short = list.map(({condition, message}) => {
      const call = this.callOf(condition);
      if (!call || typeof message !== 'string') return undefined;
      const given = ((condition as JsonObject)['args'] ?? {}) as JsonObject;
      const [first, second] = call.args;
      // A binding or a call in the first place would be taken for the value.
      const isOwn = sameJson(given['value'], value) && !isRecord(given[second?.name]);
      if (first?.name === 'value' && isOwn) call.args.shift();
      else if (first?.name === 'value' && !first.text?.startsWith('$')) return undefined;
      const args = [...call.args.map(({text}) => text ?? '_'), writeLiteral(message)];
      return `?${call.name}(${args.join(',')})`;
    });
    return short.includes(undefined) ? [`checks=${this.value(list)}`] : (short as string[]);
  }

  private callOf(value: Json): {name: string; args: Argument[]} | undefined {
    const name = this.reserved(value, 'call');
    const definition = this.catalog.functions.get(name!);
    if (!definition || !isName(name!)) return undefined;
    const {args = {}, catalogId} = value as JsonObject;
    const names = Object.keys(definition.args);
    if (catalogId || !isRecord(args) || Object.keys(args).some(key => !names.includes(key)))
      return undefined;
    const given = names.map(key => own(args as JsonObject, key));
    if (given.includes(null)) return undefined;
    return {
      name: name!,
      args: given.map((item, index) => ({
        name: names[index],
        text: item === undefined ? undefined : this.value(item),
      })),
    };
  }

  private reserved(value: Json, key: string): string | undefined {
    const found = isRecord(value) && this.prefixes.map(prefix => value[prefix + key]);
    return (found || []).find(text => typeof text === 'string');
  }
}
