import {isRecord, own, type JsonObject} from '../json';
import type {A2uiVersion} from '../versions';

type StandIn = (component: JsonObject) => JsonObject;

/** A path that a template can hold. */
const plainPath = /^(?!(true|false|null)$)[/\p{L}_][^\s(){},:'"]*$/u;

const standIns: Readonly<Partial<Record<A2uiVersion, Readonly<Record<string, StandIn>>>>> = {
  'v0.8': {
    ChoicePicker: ({variant}): JsonObject =>
      variant === 'multipleSelection' ? {} : {maxAllowedSelections: 1},
  },
  'v1.0': {Text: markdownHeading, TextField: ({value}) => ({value: value ?? ''})},
};

/** Says in a version's own terms what a standard component says with a property that it lacks. */
export function withStandIns(component: JsonObject, version: A2uiVersion): JsonObject {
  const standIn = own(standIns[version], String(component['component']));
  return {...component, ...standIn?.(component)};
}

function markdownHeading({text, variant}: JsonObject): JsonObject {
  const level = /^h([1-5])$/.exec(String(variant))?.[1];
  if (!level) return {};
  const marker = `${'#'.repeat(Number(level))} `;
  if (!isRecord(text)) return {text: marker + String(text)};
  const template = templateOf(text);
  return template ? {text: {call: 'formatString', args: {value: marker + template}}} : {};
}

function templateOf({path, call, args}: JsonObject): string | undefined {
  if (typeof path === 'string') return plainPath.test(path) ? `\${${path}}` : undefined;
  const template = call === 'formatString' && isRecord(args) ? args['value'] : undefined;
  return typeof template === 'string' ? template : undefined;
}
