// The private exports of the layers below, under their own names.
export {
  ɵA2uiProseWriter as A2uiProseWriter,
  ɵrandomId as randomId,
  ɵreadEvents as readEvents,
} from 'a2ui-renderer/transport';
