// An entry point of its own, since a bundler puts all of one in the first chunk that uses any of it.
export {encodeExpress, type EncodeExpressOptions} from './encode-express';
export {expressReader, type ExpressOptions} from './express-reader';
export {express, type ExpressPart, type ExpressSource} from './express-tag';
export {parseExpress, type ExpressResult} from './parse-express';
