import {basicCatalog} from '../basic/basic-catalog';
import {defineCatalog, type Catalog} from '../catalog/catalog';
import {dashboardTable} from '../dashboard/dashboard-components';
import {businessInputs} from './input-components';

// Each value is built in a pure call, so that a bundle that does not use it drops it.

/** The definitions that the business catalog adds or extends, for `implementComponent`. */
export const businessComponents = /* @__PURE__ */ (() => ({
  ...businessInputs(),
  Table: dashboardTable(),
}))();

/** The standard catalog with the components and functions of a back office, without classes. */
export const businessCatalog: Catalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: 'urn:a2ui-renderer:catalog:business:v1',
    // FileUpload is that catalog's one component.
    aliases: ['https://a2ui.org/specification/v1_0/catalogs/file_upload/catalog.json'],
    extends: basicCatalog,
    components: Object.values(businessComponents),
  }))();
