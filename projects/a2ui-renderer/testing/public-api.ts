export {A2uiButtonHarness} from './button-harness';
export {A2uiChoiceHarness} from './choice-harness';
export {A2uiContentHarness, A2uiDialogHarness} from './content-harness';
export {
  A2uiDateRangeHarness,
  A2uiFileUploadHarness,
  A2uiNumberFieldHarness,
  A2uiOptionsHarness,
  A2uiTypedInputHarness,
} from './input-harnesses';
export {renderSurface, type A2uiRendered, type A2uiRenderOptions} from './render-surface';
export {A2uiScriptedAgent, type A2uiScript} from './scripted-agent';
export {A2uiSurfaceHarness} from './surface-harness';
export {
  A2uiAlertHarness,
  A2uiBadgeHarness,
  A2uiMetricHarness,
  A2uiProgressHarness,
} from './display-harnesses';
export {
  A2uiAccordionHarness,
  A2uiConfirmationHarness,
  A2uiGridHarness,
  A2uiIfHarness,
  A2uiStepperHarness,
} from './flow-harnesses';
export {A2uiTableHarness, A2uiTableRowHarness} from './table-harness';
