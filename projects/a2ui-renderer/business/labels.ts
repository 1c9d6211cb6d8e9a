import {defineLabels} from 'a2ui-renderer';

/** The business components' strings, for `withLabels`. */
export const A2UI_BUSINESS_LABELS = /* @__PURE__ */ defineLabels({
  back: 'Back',
  next: 'Next',
  stepOf: (step: string, steps: string) => `Step ${step} of ${steps}`,
  stepDone: 'Done',
  areYouSure: 'Are you sure?',
  confirm: 'Confirm',
  cancel: 'Cancel',
  info: 'Information',
  success: 'Success',
  warning: 'Warning',
  error: 'Error',
  progress: 'Progress',
  rose: (change: string) => `Up ${change}`,
  fell: (change: string) => `Down ${change}`,
  unchanged: 'No change',
  noValue: 'No value',
});
