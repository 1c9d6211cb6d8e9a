export {checkoutDefinition} from './ap2/checkout-definition';
export {basicCatalog, basicComponents} from './basic/basic-catalog';
export {extendIcon} from './basic/extend-icon';
export {iconNames} from './basic/icon-names';
export {businessCatalog, businessComponents} from './business/business-catalog';
export {
  catalogIdFor,
  defineCatalog,
  isCatalogId,
  type Catalog,
  type CatalogOptions,
} from './catalog/catalog';
export {
  defineComponent,
  implementComponent,
  type ComponentAdapter,
  type ComponentClass,
  type ComponentDefinition,
  type ComponentDescription,
  type ComponentImplementation,
  type ComponentSpelling,
  type InputProblem,
  type PropSpelling,
} from './catalog/component-definition';
export {disabledProp} from './catalog/disabled-prop';
export {
  defineFunction,
  type FunctionArguments,
  type FunctionBody,
  type FunctionContext,
  type FunctionDefinition,
} from './catalog/function-definition';
export {
  prop,
  type A2uiAccessibility,
  type A2uiChild,
  type A2uiFailedCheck,
  type Prop,
  type PropOptions,
  type Props,
} from './catalog/prop';
export {
  dashboardCatalog,
  dashboardComponents,
  rizzchartsCatalog,
} from './dashboard/dashboard-catalog';
export type {Json, JsonObject, JsonSchema, SchemaValue} from './json';
export {defaultLimits, type A2uiLimits} from './limits';
export {actionOf, type A2uiAction, type A2uiClientMessage} from './messages/client-message';
export type {A2uiError, A2uiErrorCode} from './problem';
export type {A2uiVersion, A2uiWireVersion} from './versions';
export {capabilitiesFor, type CapabilitiesOptions} from './export/capabilities';
export {loadPatternMatcher, type PatternMatcher} from './functions/load-pattern-matcher';
export {readDateTime, type DateTimeParts} from './functions/moment';
export {encodeAction} from './export/encode-action';
export type {ExpressReader} from './model-output/block-reader';
export type {LineFault, ModelOutputEvent} from './model-output/model-output-event';
export {ModelOutputParser} from './model-output/model-output-parser';
export type {ModelOutputOptions} from './model-output/output-reader';
export type {A2uiSurfaceStyles} from './messages/operation';
export type {A2uiInspectedComponent, A2uiInspection} from './surface/inspection';
export type {A2uiSnapshot} from './surface/snapshot';
