import {materialCatalog} from 'a2ui-renderer/material';
import {businessCatalog as definitions, defineCatalog, type Catalog} from 'a2ui-renderer/protocol';
import {tableComponent} from 'a2ui-renderer/table';
import {flowComponents} from './flow-components';
import {inputComponents} from './input-components';

/**
 * The Material catalog with the components and functions of a back office, in every protocol
 * version. Each component that it adds loads when first shown.
 *
 * ```ts
 * bootstrapApplication(App, {providers: [provideA2ui(withCatalog(businessCatalog))]});
 * ```
 */
export const businessCatalog: Catalog = /* @__PURE__ */ (() =>
  defineCatalog({
    id: definitions.id,
    extends: defineCatalog({id: definitions.extends!.id, extends: materialCatalog}),
    components: [...flowComponents(), ...inputComponents(), tableComponent],
    functions: [...definitions.functions.values()],
  }))();
