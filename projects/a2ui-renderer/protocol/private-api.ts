// The engine, for the library's other entry points. It is no public API and changes freely.
export {CatalogRegistry as ɵCatalogRegistry} from './catalog/registry';
export {
  childOf as ɵchildOf,
  setOwn as ɵsetOwn,
  toJson as ɵtoJson,
  type Data as ɵData,
} from './data/data';
export {type DataListener as ɵDataListener} from './data/data-model';
export {type Edit as ɵEdit, type TypedText as ɵTypedText} from './data/edits';
export {locate as ɵlocate, type Tracker as ɵTracker} from './data/locate';
export {overlap as ɵoverlap, type Path as ɵPath} from './data/path';
export {Row as ɵRow, rowsOf as ɵrowsOf, sameRow as ɵsameRow} from './data/rows';
export {sameShape as ɵsameShape} from './data/shape';
export {sizeOf as ɵsizeOf} from './data/size';
export {checkText as ɵcheckText} from './data/check-text';
export {isRecord as ɵisRecord, mapValues as ɵmapValues, sameJson as ɵsameJson} from './json';
export {longestSearch as ɵlongestSearch, mostErrors as ɵmostErrors} from './limits';
export {type Dialect as ɵDialect} from './messages/dialect';
export {
  type AgentEvent as ɵAgentEvent,
  type Call as ɵCall,
  type Check as ɵCheck,
  type Expression as ɵExpression,
  type PropSource as ɵPropSource,
} from './messages/expression';
export {type CallResult as ɵCallResult} from './messages/operation';
export {completeOption as ɵcompleteOption} from './messages/repair-component';
export {dialects as ɵdialects} from './messages/split-message';
export {
  encodeAgentCall as ɵencodeAgentCall,
  encodeCallResult as ɵencodeCallResult,
  type AgentCall as ɵAgentCall,
} from './messages/v1-0';
export {ValueDecoder as ɵValueDecoder} from './messages/value-decoder';
export {isA2uiMessage as ɵisA2uiMessage} from './model-output/message-keys';
export {
  LimitExceeded as ɵLimitExceeded,
  Refusal as ɵRefusal,
  overLimit as ɵoverLimit,
  messageOf as ɵmessageOf,
  stopsSurface as ɵstopsSurface,
  tooManyErrors as ɵtooManyErrors,
  problem as ɵproblem,
  quote as ɵquote,
} from './problem';
export {safeLink as ɵsafeLink} from './safe-link';
export {
  checkTree as ɵcheckTree,
  nestingFault as ɵnestingFault,
  findUndefined as ɵfindUndefined,
  type Instance as ɵInstance,
} from './surface/check-tree';
export {standInForRoot as ɵstandInForRoot} from './surface/stand-in-root';
export {
  findFunction as ɵfindFunction,
  type ComponentRecord as ɵComponentRecord,
  type EngineConfig as ɵEngineConfig,
} from './surface/component-record';
export {
  Evaluator as ɵEvaluator,
  Pending as ɵPending,
  type FunctionHost as ɵFunctionHost,
} from './surface/evaluator';
export {Processor as ɵProcessor} from './surface/processor';
export {
  publicData as ɵpublicData,
  restoreSurface as ɵrestoreSurface,
  saveSurface as ɵsaveSurface,
  type SavedSurface as ɵSavedSurface,
} from './surface/saved-surface';
export {SurfaceModel as ɵSurfaceModel} from './surface/surface-model';
export {shorten as ɵshorten} from './shorten';
export {checkShape as ɵcheckShape} from './validation/check-shape';
export {checkSize as ɵcheckSize} from './validation/check-size';
export {
  concealSecrets as ɵconcealSecrets,
  inspectSurface as ɵinspectSurface,
  type SentEvent as ɵSentEvent,
} from './surface/inspection';
