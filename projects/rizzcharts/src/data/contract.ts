// What the RizzCharts agent's routes for data take and give. These two files hold no server code.
export * from '../../../rizzcharts-agent/src/import/preview';
export type * from '../../../rizzcharts-agent/src/uploads/messages';
