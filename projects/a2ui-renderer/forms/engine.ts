// The core's and the protocol layer's private exports, under their own names.
export {ɵcreateAdapter as createAdapter} from 'a2ui-renderer';
export {ɵsameJson as sameJson} from 'a2ui-renderer/protocol';
