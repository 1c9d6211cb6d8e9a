// The protocol layer's private exports, under their own names.
export {ɵisRecord as isRecord, ɵshorten as shorten} from 'a2ui-renderer/protocol';
