export {chartComponent} from './chart-component';
export {A2UI_CHART_LABELS} from './labels';
