import {modelOutput, product, shipments} from './content';
import {charts, places} from './dashboards';
import {account, order} from './forms';

/** The playground's examples. Together they use every component that the dashboard can draw. */
export const gallery = {order, account, product, shipments, charts, places, modelOutput};

/** The key of an example, which is also its surface's id. */
export type ExampleId = keyof typeof gallery;
