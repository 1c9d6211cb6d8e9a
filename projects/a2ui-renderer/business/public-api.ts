export {businessCatalog} from './business-catalog';
export {A2UI_BUSINESS_LABELS} from './labels';
