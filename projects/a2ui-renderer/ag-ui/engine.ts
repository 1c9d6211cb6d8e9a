// The private exports of the layers below, under their own names.
export {
  ɵisRecord as isRecord,
  ɵrandomId as randomId,
  ɵloadInlineCatalog as loadInlineCatalog,
  ɵmessageOf as messageOf,
  ɵsameJson as sameJson,
  ɵsetOwn as setOwn,
} from 'a2ui-renderer/protocol';
export {
  ɵA2uiProseWriter as A2uiProseWriter,
  ɵbase64Of as base64Of,
  ɵloadParser as loadParser,
  ɵreadEvents as readEvents,
  ɵwhenLoaded as whenLoaded,
} from 'a2ui-renderer/transport';
