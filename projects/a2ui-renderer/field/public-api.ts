// What the library's own inputs share. It is no public API, and any release may change it.
export {afterPress} from './after-press';
export {A2uiFieldControl} from './field-control';
export {FieldFeedback} from './field-feedback';
export {A2uiFieldMessages} from './field-messages';
export {A2uiFieldText} from './field-text';
export {formFieldDefaults} from './form-field-defaults';
export {A2uiRequiredMark} from './required-mark';
