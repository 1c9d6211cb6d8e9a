import {defineCatalog} from 'a2ui-renderer';
import {checkoutComponent, signMandates, withPayments} from 'a2ui-renderer/ap2';
import {materialCatalog} from 'a2ui-renderer/material';
import {shopCatalog} from '../gallery/checkout';

const parties = (): Promise<typeof import('./demo-parties')> => import('./demo-parties');

/** Draws the demo shop's surfaces. */
export const demoCatalog = defineCatalog({
  id: shopCatalog.id,
  extends: materialCatalog,
  components: [checkoutComponent],
});

/** Trusts the demo merchant alone, and signs with a key that nobody else accepts. */
export const demoPayments = withPayments({
  merchant: async id => (await parties()).findMerchant(id),
  instrument: async id => [(await parties()).card].find(card => card.id === id),
  sign: async content => signMandates(content, {sign: (await parties()).signAsUser}),
});
