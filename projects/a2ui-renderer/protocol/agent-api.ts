// What writes, describes and checks messages. Agents and tools need it, and a first page seldom does.
export {describeCatalog, type DescribeOptions} from './export/describe-catalog';
export {
  encodeDataUpdate,
  encodeSurface,
  type DataUpdateSource,
  type SurfaceSource,
} from './export/encode-surface';
export {exportCatalog} from './export/export-catalog';
export {messageSchema} from './export/message-schema';
export {A2uiValidator, validateMessages} from './validation/validator';
