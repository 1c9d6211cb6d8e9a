export {asFormControl} from './as-form-control';
