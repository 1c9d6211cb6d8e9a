// The private exports of the layers below, under their own names.
export {
  ɵisA2uiMessage as isA2uiMessage,
  ɵisRecord as isRecord,
  ɵrandomId as randomId,
} from 'a2ui-renderer/protocol';
export {
  ɵA2uiProseWriter as A2uiProseWriter,
  ɵabsoluteUrl as absoluteUrl,
  ɵbackOff as backOff,
  ɵbase64Of as base64Of,
  ɵemitParsed as emitParsed,
  ɵisEventStream as isEventStream,
  ɵloadParser as loadParser,
  ɵreadEvents as readEvents,
  ɵreadFile as readFile,
  ɵreadText as readText,
  ɵSilenceError as SilenceError,
  type ɵCreateParser as CreateParser,
  ɵwhenLoaded as whenLoaded,
} from 'a2ui-renderer/transport';
