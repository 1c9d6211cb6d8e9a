export {withIcons, type A2uiIcons} from './icon/with-icons';
export {A2UI_MATERIAL_LABELS} from './labels';
export {A2uiMarkdown} from './markdown/markdown';
export {materialCatalog} from './material-catalog';
export {loadColorVariables} from './theme/load-color-variables';
export {A2uiSurfaceTheme} from './theme/surface-theme';
