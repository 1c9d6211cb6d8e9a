import {businessCatalog} from 'a2ui-renderer/business';
import {basicCatalog, type Catalog} from 'a2ui-renderer/protocol';
import {catalog} from '../catalog';
import {demoCatalog} from './payments/demo-payments';

/** What a stream is read against. Express that names no catalog means the standard one. */
export const catalogs: readonly Catalog[] = [basicCatalog, catalog, businessCatalog, demoCatalog];
