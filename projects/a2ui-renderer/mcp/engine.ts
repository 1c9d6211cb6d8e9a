// The private exports of the layers below, under their own names.
export {ɵisRecord as isRecord, ɵmessageOf as messageOf} from 'a2ui-renderer/protocol';
export {
  ɵA2uiProseWriter as A2uiProseWriter,
  ɵabsoluteUrl as absoluteUrl,
  ɵreadFile as readFile,
  ɵwhenLoaded as whenLoaded,
} from 'a2ui-renderer/transport';
