export {A2UI_TABLE_LABELS} from './labels';
export {tableComponent} from './table-component';
