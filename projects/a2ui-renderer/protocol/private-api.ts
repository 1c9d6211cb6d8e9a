// The engine, for the library's other entry points. It is no public API and changes freely.
export {CatalogRegistry as ɵCatalogRegistry} from './catalog/registry';
export {
  childOf as ɵchildOf,
  setOwn as ɵsetOwn,
  toJson as ɵtoJson,
  type Data as ɵData,
} from './data/data';
export {type Edit as ɵEdit, type TypedText as ɵTypedText} from './data/edits';
export {locate as ɵlocate, type Tracker as ɵTracker} from './data/locate';
export {overlap as ɵoverlap, type Path as ɵPath} from './data/path';
export {Row as ɵRow, rowsOf as ɵrowsOf, sameRow as ɵsameRow} from './data/rows';
export {sameShape as ɵsameShape} from './data/shape';
export {sizeOf as ɵsizeOf, valueSize as ɵvalueSize} from './data/size';
export {checkText as ɵcheckText} from './data/check-text';
export {
  isRecord as ɵisRecord,
  mapValues as ɵmapValues,
  sameJson as ɵsameJson,
  own as ɵown,
} from './json';
export {
  concealContext as ɵconcealContext,
  revealContext as ɵrevealContext,
} from './messages/concealed-context';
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
export {encodeAgentCall as ɵencodeAgentCall, type AgentCall as ɵAgentCall} from './messages/v1-0';
export {isA2uiMessage as ɵisA2uiMessage} from './model-output/message-keys';
export {lineFault as ɵlineFault} from './model-output/model-output-event';
export {OutputReader as ɵOutputReader} from './model-output/output-reader';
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
export {type ComponentRecord as ɵComponentRecord} from './surface/component-record';
export {Evaluator as ɵEvaluator, Pending as ɵPending} from './surface/evaluator';
export {Processor as ɵProcessor} from './surface/processor';
export {answerRendererCall as ɵanswerRendererCall} from './surface/answer-call';
export {SurfaceInspector as ɵSurfaceInspector} from './surface/inspection';
export {readSnapshot as ɵreadSnapshot, writeSnapshot as ɵwriteSnapshot} from './surface/snapshot';
export {SurfaceModel as ɵSurfaceModel} from './surface/surface-model';
export {randomId as ɵrandomId} from './random-id';
export {shorten as ɵshorten} from './shorten';
export {loadInlineCatalog as ɵloadInlineCatalog} from './export/capabilities';
export {interpretSchema as ɵinterpretSchema} from './validation/interpret-schema';
export {type SpelledProp as ɵSpelledProp} from './catalog/spelling';
export {
  holdsChildren as ɵholdsChildren,
  mixins as ɵmixins,
  type Signature as ɵSignature,
  signaturesOf as ɵsignaturesOf,
  signatureOf as ɵsignatureOf,
} from './export/express-signatures';
export {
  type FlatSyntax as ɵFlatSyntax,
  flatSyntax as ɵflatSyntax,
  type FlatVersion as ɵFlatVersion,
} from './export/flat-syntax';
export {wireFields as ɵwireFields} from './export/wire-props';
export {type BlockReader as ɵBlockReader} from './model-output/block-reader';
