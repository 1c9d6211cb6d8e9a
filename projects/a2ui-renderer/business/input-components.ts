import {
  businessComponents as business,
  implementComponent,
  type ComponentDefinition,
} from 'a2ui-renderer/protocol';

/** The inputs that the business catalog adds, each with its class. */
export function inputComponents(): ComponentDefinition[] {
  return [
    implementComponent(business.NumberField, {
      load: () => import('./number-field/number-field').then(m => m.A2uiNumberField),
    }),
    implementComponent(business.Select, {
      load: () => import('./options/select').then(m => m.A2uiSelect),
    }),
    implementComponent(business.Autocomplete, {
      load: () => import('./options/autocomplete').then(m => m.A2uiAutocomplete),
    }),
    implementComponent(business.DateRange, {
      load: () => import('./date-range/date-range').then(m => m.loadDateRange()),
    }),
    implementComponent(business.FileUpload, {
      load: () => import('./file-upload/file-upload').then(m => m.A2uiFileUpload),
    }),
  ];
}
