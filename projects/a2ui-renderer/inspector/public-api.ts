export {A2uiInspector} from './inspector';
export {A2UI_INSPECTOR_LABELS} from './labels';
