import {isRecord} from '../json';

const messageKeys: readonly string[] = [
  'beginRendering',
  'surfaceUpdate',
  'dataModelUpdate',
  'deleteSurface',
  'createSurface',
  'updateComponents',
  'updateDataModel',
  'callRendererFunction',
  'agentFunctionResponse',
];

/** Whether a key names a kind of message from an agent, in any version. */
export function isMessageKey(key: string): boolean {
  return messageKeys.includes(key);
}

/** Tells an A2UI message of any version from other JSON. It does not validate. */
export function isA2uiMessage(value: unknown): boolean {
  return isRecord(value) && Object.keys(value).some(isMessageKey);
}

/** Whether broken JSON starts with a kind of message, or with a version that is no other format's. */
export function beginsLikeMessage(text: string): boolean {
  const [, key = '', rest] = /^\W+(\w+)\W*(.{0,4})/.exec(text) ?? [];
  return isMessageKey(key) || (key === 'version' && ['', 'v0.9', 'v1.0'].includes(rest));
}
