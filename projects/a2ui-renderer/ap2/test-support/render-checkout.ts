import {ErrorHandler, LOCALE_ID} from '@angular/core';
import {screen, waitFor} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {defineCatalog, type A2uiFeature} from 'a2ui-renderer';
import {
  checkoutComponent,
  signMandates,
  withPayments,
  type A2uiMandateContent,
  type A2uiMandates,
  type A2uiTrustedMerchant,
} from 'a2ui-renderer/ap2';
import {materialCatalog} from 'a2ui-renderer/material';
import {renderSurface} from 'a2ui-renderer/testing';
import {boundCheckout, card, createParty, createShop, payment} from './shop';

export const catalog = defineCatalog({
  id: 'urn:shop',
  extends: materialCatalog,
  components: [checkoutComponent],
});

const [version, surfaceId] = ['v0.9', 'order'];

/** The app's side of a payment, with a spy for a signer. */
export async function createWallet(trusted: () => A2uiTrustedMerchant) {
  const {jwk, privateKey} = await createParty();
  const algorithm = {name: 'ECDSA', hash: 'SHA-256'};
  const signWithKey = (content: A2uiMandateContent) =>
    signMandates(content, {sign: data => crypto.subtle.sign(algorithm, privateKey, data)});
  const sign = jasmine.createSpy('sign', signWithKey).and.callThrough();
  const feature = withPayments({
    merchant: id => (id === trusted().id ? trusted() : undefined),
    instrument: id => (id === card.id ? card : undefined),
    sign,
  });
  return {jwk, sign, signWithKey, feature};
}

/** Waits until the page has a text. Any space matches any other. */
export function shown(text: string) {
  return waitFor(
    () => {
      const page = document.body.innerText.replace(/\s+/g, ' ');
      if (!page.includes(text)) throw new Error(`"${text}" is not in: ${page}`);
    },
    {timeout: 10_000},
  );
}

export async function click(name: string | RegExp, index = 0) {
  await userEvent.click((await screen.findAllByRole('button', {name}, {timeout: 10_000}))[index]);
}

export async function consent() {
  await click('Review and pay');
  await click(/^Pay /);
}

export interface CheckoutOptions {
  shop?: Awaited<ReturnType<typeof createShop>>;
  /** Changes to the checkout's claims. */
  claims?: object;
  /** Changes to the data model. */
  data?: object;
  components?: object[];
  theme?: object;
  locale?: string;
  features?: A2uiFeature[];
}

/** Shows a Checkout for tea, in an app that trusts the shop. */
export async function renderCheckout(options: CheckoutOptions = {}) {
  const {claims, components = [boundCheckout], theme, locale = 'en-US', features = []} = options;
  const shop = options.shop ?? (await createShop());
  const wallet = await createWallet(() => shop.trusted);
  const data = {checkout: await shop.checkout(claims), payment, ...options.data};
  const appErrors: unknown[] = [];
  const rendered = await renderSurface([], {
    catalog,
    features: [wallet.feature, ...features],
    providers: [
      {provide: LOCALE_ID, useValue: locale},
      {provide: ErrorHandler, useValue: {handleError: (error: unknown) => appErrors.push(error)}},
    ],
  });
  const {agent, fixture} = rendered;
  /** Sends new data, and does not wait for it to show. */
  const write = (values: object) =>
    agent.turn(
      Object.entries(values).map(([key, value]) => ({
        version,
        updateDataModel: {surfaceId, path: `/${key}`, value},
      })),
    );
  agent.turn([
    {version, createSurface: {surfaceId, catalogId: catalog.id, ...(theme && {theme})}},
    {version, updateDataModel: {surfaceId, value: data}},
    {version, updateComponents: {surfaceId, components}},
  ]);
  await fixture.whenStable();

  /** Consents, and gives the mandates that the agent got. */
  const pay = async () => {
    await consent();
    await shown('Waiting for the receipt');
    await fixture.whenStable();
    return agent.actions().at(-1)!.context as unknown as A2uiMandates;
  };
  return {...rendered, ...wallet, shop, data, appErrors, write, pay};
}
