import {basicCatalog} from '../basic/basic-catalog';
import {defineCatalog, type Catalog} from '../catalog/catalog';
import {dashboardTable} from '../dashboard/table-definition';
import {businessFunctions} from './business-functions';
import {alert, badge, metric, progress} from './display-components';
import {businessInputs} from './input-components';
import {accordion, conditional, grid, stepper} from './layout-components';
import {extendedComponents} from './standard-components';

// Each value is built in a pure call, so that a bundle that does not use it drops it.

/** The definitions that the business catalog adds or extends, for `implementComponent`. */
export const businessComponents = /* @__PURE__ */ (() => ({
  ...extendedComponents(),
  ...businessInputs(),
  Stepper: stepper(),
  Accordion: accordion(),
  Grid: grid(),
  If: conditional(),
  Alert: alert(),
  Badge: badge(),
  Progress: progress(),
  Metric: metric(),
  Table: dashboardTable(),
}))();

/** The standard catalog with the components and functions of a back office, without classes. */
export const businessCatalog: Catalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: 'urn:a2ui-renderer:catalog:business:v1',
    // Extending the catalog that FileUpload comes from has a client announce and serve its id too.
    extends: defineCatalog({
      id: 'https://a2ui.org/specification/v1_0/catalogs/file_upload/catalog.json',
      extends: basicCatalog,
    }),
    components: Object.values(businessComponents),
    functions: businessFunctions(),
  }))();
