export {agUiTransport, type AgUiTransportOptions} from './ag-ui-transport';
