import type {FunctionBody} from '../catalog/function-definition';

/** Puts the first letter in capitals, as the locale writes them. */
export const capitalize: FunctionBody = ({value}, {locale}) =>
  String(value ?? '').replace(/\S/u, first => first.toLocaleUpperCase(locale));
