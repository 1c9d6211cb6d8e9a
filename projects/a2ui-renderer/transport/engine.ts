// The private exports of the layers below, under their own names.
export {
  ɵOutputReader as OutputReader,
  ɵisA2uiMessage as isA2uiMessage,
  ɵisRecord as isRecord,
  ɵmessageOf as messageOf,
  ɵrandomId as randomId,
} from 'a2ui-renderer/protocol';
