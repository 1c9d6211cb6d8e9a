export {iconNamer} from './icon-namer';
export {pluralsOf} from './plurals';
export type {A2uiLibraryLabels, A2uiTranslation} from './translation';
