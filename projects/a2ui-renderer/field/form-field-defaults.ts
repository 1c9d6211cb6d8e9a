import {inject, type Provider} from '@angular/core';
import {
  MAT_FORM_FIELD_DEFAULT_OPTIONS,
  type MatFormFieldDefaultOptions,
} from '@angular/material/form-field';

/** Outlined fields that keep no space for messages, unless the host has chosen otherwise. */
export const formFieldDefaults: Provider = {
  provide: MAT_FORM_FIELD_DEFAULT_OPTIONS,
  useFactory: (): MatFormFieldDefaultOptions => ({
    appearance: 'outline',
    subscriptSizing: 'dynamic',
    ...inject(MAT_FORM_FIELD_DEFAULT_OPTIONS, {optional: true, skipSelf: true}),
  }),
};
