export {
  defineCatalog,
  defineComponent,
  defineFunction,
  implementComponent,
  prop,
  type A2uiAccessibility,
  type A2uiAction,
  type A2uiChild,
  type A2uiClientMessage,
  type A2uiError,
  type A2uiFailedCheck,
  type A2uiInspectedComponent,
  type A2uiInspection,
  type A2uiLimits,
  type A2uiSnapshot,
  type A2uiSurfaceStyles,
  type Catalog,
  type ComponentDefinition,
  type FunctionDefinition,
} from 'a2ui-renderer/protocol';
export {createAdapter as ɵcreateAdapter} from './adapters/adapter-host';
export {asContent} from './adapters/as-content';
export {byMemberName} from './adapters/by-member-name';
export {
  provideA2ui,
  withActionInterceptor,
  withCatalog,
  withDraftActions,
  withLimits,
  withoutAgentStyles,
  withTools,
  withTrustedUrls,
  type A2uiActionInterceptor,
  type A2uiFeature,
} from './config/features';
export {
  A2UI_LABELS,
  defineLabels,
  missingLabels,
  withLabels,
  withLanguage,
  type A2uiLabels,
  type A2uiLanguage,
} from './config/labels';
export {A2uiUrlPolicy, type A2uiMediaSource} from './config/url-policy';
export {checkFields} from './forms/check-fields';
export {
  injectCells,
  withCellRules,
  type A2uiCellEdit,
  type A2uiCellRules,
  type A2uiCells,
} from './forms/cells';
export {injectLastingText, type A2uiLastingText} from './forms/lasting-text';
export {A2uiNode} from './node';
export {A2uiOutlet} from './outlet';
export {A2uiSurface} from './surface';
export {A2uiSurfaceRef} from './surface-ref';
export {A2uiSurfaceService} from './surface-service';
export type {A2uiTelemetryEvent} from './telemetry';
export {defineTool, type A2uiTool, type A2uiToolCall, type A2uiToolOptions} from './tool';
export type {
  A2uiAgentEvent,
  A2uiAgentQuestion,
  A2uiAskOptions,
  A2uiClient,
  A2uiConnectionState,
  A2uiFile,
  A2uiTransport,
  A2uiTurnOutcome,
} from './transport';
export type {A2uiRowContext} from './virtual-list/templated-row';
export {A2uiVirtualList} from './virtual-list/virtual-list';
export {A2uiSchemeProbe} from './scheme-probe';
