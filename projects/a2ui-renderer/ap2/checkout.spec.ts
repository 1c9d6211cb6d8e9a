import {TestBed} from '@angular/core/testing';
import {MatDialog} from '@angular/material/dialog';
import {MatDivider} from '@angular/material/divider';
import {screen, within} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {base64url, decodeJwt, UnsecuredJWT} from 'jose';
import {violationsIn, wcag} from '../tests/test-support/axe';
import {readMandate} from './test-support/read-mandate';
import {click, renderCheckout, shown, type CheckoutOptions} from './test-support/render-checkout';
import {
  card,
  checkoutClaims,
  createParty,
  createShop,
  hash,
  payment,
  teaShop,
} from './test-support/shop';

const paying = (changes: object) => ({data: {payment: {...payment, ...changes}}});
const costing = (amount: number, currency: string) => ({
  claims: {currency, line_items: [], totals: [{type: 'total', amount}]},
  ...paying({payment_amount: {amount, currency}}),
});
const words = (element: HTMLElement) => element.innerText.replace(/\s+/g, ' ').trim();

describe('Checkout', () => {
  it("shows the signed lines, and the app's own names for the merchant and the card", async () => {
    const merchant = {id: teaShop.id, name: 'Your Bank'};
    const {element, errors} = await renderCheckout({
      claims: {merchant, messages: [{type: 'warning', code: 'age', content: '<b>Has caffeine'}]},
      ...paying({payee: merchant, payment_instrument: {...card, description: 'Gift card'}}),
    });

    expect(words(element)).toBe(
      'Tea Shop tea.example Sencha 2 × $12.00 $24.00 Subtotal $24.00 Delivery $4.90 Total $28.90 ' +
        'Payment method Visa ···· 4242 <b>Has caffeine Review and pay',
    );
    expect(errors).toEqual([]);
    expect(await violationsIn(element, wcag)).toEqual([]);
  });

  for (const [amount, currency, locale, text] of [
    [2890, 'JPY', 'en-US', '¥2,890'],
    [2890, 'KWD', 'en-US', 'KWD 2.890'],
    [2890, 'HUF', 'en-US', 'HUF 28.90'],
    [2890, 'IDR', 'en-US', 'IDR 28.90'],
    [2890, 'IQD', 'en-US', 'IQD 2.890'],
    [2890, 'CLF', 'en-US', 'CLF 0.2890'],
    [123456, 'EUR', 'de-DE', '1.234,56 €'],
    [0, 'CAD', 'en-US', 'CA$0.00'],
    [Number.MAX_SAFE_INTEGER, 'USD', 'en-US', '$90,071,992,547,409.91'],
  ] as const) {
    it(`shows ${amount} minor units of ${currency} as ${text}`, async () => {
      const {element} = await renderCheckout({...costing(amount, currency), locale});
      await click('Review and pay');

      expect(words(element)).toContain(`Total ${text} Payment`);
      expect(words(await screen.findByRole('button', {name: /^Pay /}))).toBe(`Pay ${text}`);
    });
  }

  for (const [amounts, price, isOff] of [
    [{subtotal: 2400}, 2400, true],
    [{subtotal: 2400, tax: 90}, 2400, true],
    [{subtotal: 2890}, 100, true],
    [{subtotal: 3000, discount: -110}, 3000, false],
    [{subtotal: 3000, discount: 110}, 3000, false],
    [{subtotal: 2890, tax: 461}, 2890, false],
  ] as const) {
    it(`tells whether ${price} and ${JSON.stringify(amounts)} add up to 2890`, async () => {
      const totals = Object.entries({...amounts, total: 2890}).map(([type, amount]) => ({
        type,
        amount,
      }));
      const line_items = [{item: {title: 'Tea', price}, quantity: 1, totals: []}];
      await renderCheckout({claims: {line_items, totals}});
      await click('Review and pay');

      expect(words(await screen.findByRole('dialog')).includes('do not add up')).toBe(isOff);
    });
  }

  it('shows a fee that is the whole total', async () => {
    const totals = ['fee', 'total'].map(type => ({type, amount: 2890}));
    const {element} = await renderCheckout({claims: {line_items: [], totals}});

    expect(words(element)).toContain('Fee $28.90 Total $28.90');
  });

  it('takes an order of a thousand lines', async () => {
    const [line] = checkoutClaims().line_items;
    const {pay, element} = await renderCheckout({claims: {line_items: Array(1000).fill(line)}});

    expect(element.textContent!.match(/Sencha/g)!.length).toBe(1000);
    expect((await pay()).checkoutMandate.length).toBeGreaterThan(100_000);
  });

  it("sends mandates that hold the checkout's hash, and nothing that the user did not see", async () => {
    const {pay, jwk, data} = await renderCheckout(paying({risk_data: {score: 1}, exp: 9e9}));
    const {checkoutMandate, paymentMandate} = await pay();
    const paid = await readMandate(paymentMandate, jwk);
    const times = {iat: paid['iat'], exp: (paid['iat'] as number) + 900};

    expect(await readMandate(checkoutMandate, jwk)).toEqual({
      vct: 'mandate.checkout.1',
      checkout_jwt: data.checkout,
      checkout_hash: await hash(data.checkout),
      ...times,
    });
    expect(paid).toEqual({
      vct: 'mandate.payment.1',
      transaction_id: await hash(data.checkout),
      ...payment,
      payment_instrument: card,
      ...times,
    });
  });

  describe('refuses', () => {
    const signedBy = async (alg?: string) => (await createParty(alg)).sign(checkoutClaims());
    const cases: Record<string, [string, () => CheckoutOptions | Promise<CheckoutOptions>]> = {
      'an unknown merchant': [
        'does not know the merchant',
        () => ({claims: {merchant: {id: 'other', name: 'Tea Shop'}}}),
      ],
      "another key's signature": [
        'does not have the merchant’s signature',
        async () => ({data: {checkout: await signedBy()}}),
      ],
      'a checkout that was edited after signing': [
        'does not have the merchant’s signature',
        async () => {
          const shop = await createShop();
          const [header, , signature] = (await shop.checkout()).split('.');
          const claims = base64url.encode(JSON.stringify(checkoutClaims()));
          return {shop, data: {checkout: [header, claims, signature].join('.')}};
        },
      ],
      'an unsigned checkout': [
        'does not have the merchant’s signature',
        () => ({data: {checkout: new UnsecuredJWT(checkoutClaims()).encode()}}),
      ],
      'a deterministic signature': [
        'does not have the merchant’s signature',
        async () => {
          const [shop, rsa] = [await createShop(), await createParty('RS256')];
          shop.trusted.keys.push(rsa.jwk);
          return {shop, data: {checkout: await rsa.sign(checkoutClaims())}};
        },
      ],
      'a past exp': ['has expired', () => ({claims: {exp: 1_700_000_000}})],
      'a past expires_at': ['has expired', () => ({claims: {expires_at: '2024-01-01T00:00:00Z'}})],
      'a completed checkout': ['not open', () => ({claims: {status: 'completed'}})],
      'a checkout that is not valid yet': ['not open', () => ({claims: {nbf: 9e9}})],
      'another amount': [
        'amount to pay differs',
        () => paying({payment_amount: {amount: 2891, currency: 'USD'}}),
      ],
      'another currency': [
        'amount to pay differs',
        () => paying({payment_amount: {amount: 2890, currency: 'KWD'}}),
      ],
      'another payee': ['someone other', () => paying({payee: {...teaShop, id: 'other'}})],
      "another payee's name": ['someone other', () => paying({payee: {...teaShop, name: 'Tee'}})],
      'an unknown card': [
        'not one of yours',
        () => paying({payment_instrument: {id: 'card-2', type: 'card'}}),
      ],
      'a payment for another checkout': ['not be checked', () => paying({transaction_id: 'x'})],
      'an open mandate': ['not be checked', () => paying({vct: 'mandate.payment.open.1'})],
      'a later payment': ['not be checked', () => paying({execution_date: '2030-01-01'})],
      'a fraction of a minor unit': ['not be checked', () => costing(28.9, 'USD')],
      'an unknown currency': ['not be checked', () => costing(2890, 'ABC')],
      'a checkout with no total': ['not be checked', () => ({claims: {totals: []}})],
      'a text that is no JWT': ['not be checked', () => ({data: {checkout: 'tea'}})],
      'a checkout with no payment': ['not be checked', () => ({data: {payment: null}})],
    };
    for (const [name, [reason, options]] of Object.entries(cases)) {
      it(name, async () => {
        const {element, sign, agent, appErrors} = await renderCheckout(await options());

        expect(words(element)).toMatch(`^This payment cannot go ahead [^$]*${reason}[^$]*$`);
        expect(within(element).queryByRole('button')).toBeNull();
        expect([sign.calls.count(), agent.actions(), appErrors]).toEqual([0, [], []]);
      });
    }

    it('and tells the agent why', async () => {
      const {agent} = await renderCheckout(paying({payee: {id: 'other', name: 'Other'}}));

      expect(JSON.stringify(agent.sent)).toContain("The payee is not the checkout's merchant.");
    });

    it('a checkout that expires while the dialog is open', async () => {
      const {sign, data} = await renderCheckout();
      await click('Review and pay');
      spyOn(Date, 'now').and.returnValue(decodeJwt(data.checkout).exp! * 1000);
      await click(/^Pay /);

      await shown('The order has expired');
      expect(sign).not.toHaveBeenCalled();
    });

    for (const when of ['while the dialog is open', 'just as the user consents']) {
      it(`a checkout that changes ${when}`, async () => {
        const {sign, shop, write, fixture} = await renderCheckout();
        const checkout = await shop.checkout();
        await click('Review and pay');
        const pay = await screen.findByRole('button', {name: /^Pay /});
        write({checkout});
        if (when.startsWith('just')) pay.click();

        await shown('The order changed while you were reviewing it. Nothing was approved.');
        await fixture.whenStable();
        expect(screen.queryByRole('dialog')).toBeNull();
        expect(sign).not.toHaveBeenCalled();
      });
    }

    it('to sign where storage is blocked', async () => {
      spyOn(Storage.prototype, 'getItem').and.throwError('Blocked');
      const {element, appErrors} = await renderCheckout();

      expect(words(element)).toContain('cannot go ahead');
      expect(appErrors).toEqual([new Error('Blocked')]);
    });
  });

  describe('has a dialog that', () => {
    it("takes the host's theme, where the card takes the agent's", async () => {
      const {fixture} = await renderCheckout({theme: {primaryColor: '#ff0000'}});
      await click('Review and pay');
      await fixture.whenStable();
      const primary = (element: Element) =>
        getComputedStyle(element).getPropertyValue('--mat-sys-primary');
      const dialog = screen.getByRole('dialog', {name: 'Approve this payment?'});

      expect(primary(dialog)).toBe(primary(document.body));
      expect(primary(document.querySelector('a2ui-checkout')!)).not.toBe(primary(dialog));
      expect(within(dialog).getByRole<HTMLAnchorElement>('link').href).toMatch('/terms$');
      expect(await violationsIn(dialog, wcag)).toEqual([]);
    });

    it('stays open when the agent sends the same data again', async () => {
      const {data, write, fixture} = await renderCheckout();
      await click('Review and pay');
      write(structuredClone(data));
      await fixture.whenStable();

      expect(screen.queryByRole('dialog')).not.toBeNull();
    });

    it('takes neither the rest of a double click nor another Enter for consent', async () => {
      const {sign, fixture} = await renderCheckout();
      await click('Review and pay');
      await fixture.whenStable();
      const pay = screen.getByRole('button', {name: /^Pay /});
      pay.dispatchEvent(new MouseEvent('click', {detail: 2}));
      await userEvent.keyboard('{Enter}');
      await fixture.whenStable();

      expect(pay.isConnected).toBeTrue();
      expect(sign).not.toHaveBeenCalled();
    });

    type Rendered = Awaited<ReturnType<typeof renderCheckout>>;
    for (const [name, leave] of Object.entries({
      Cancel: () => click('Cancel'),
      Escape: () => userEvent.keyboard('{Escape}'),
      'a surface that becomes history': ({readOnly}: Rendered) => readOnly.set(true),
      'another dialog': () => TestBed.inject(MatDialog).open(MatDivider),
      'a deleted surface': ({ui}: Rendered) => ui.remove(ui.surfaces()[0]),
    })) {
      it(`closes unsigned for ${name}`, async () => {
        const rendered = await renderCheckout();
        await click('Review and pay');
        await rendered.fixture.whenStable();
        await leave(rendered);
        await rendered.fixture.whenStable();

        expect(document.querySelector('a2ui-consent-dialog')).toBeNull();
        expect([rendered.sign.calls.count(), rendered.appErrors]).toEqual([0, []]);
      });
    }
  });

  describe('after consent', () => {
    async function paid() {
      const rendered = await renderCheckout();
      const statusAfter = async (values: object) => {
        rendered.write(values);
        await rendered.fixture.whenStable();
        return words(rendered.element.querySelector('[role=status]')!);
      };
      return {...rendered, ...(await rendered.pay()), statusAfter};
    }

    it("is paid only with the processor's receipt", async () => {
      const {shop, checkoutMandate, paymentMandate, statusAfter} = await paid();
      const checkoutReceipt = await shop.checkoutReceipt(checkoutMandate);
      // AP2's SDK hashes the JWT without its disclosures.
      const paymentReceipt = await shop.paymentReceipt(paymentMandate.split('~')[0]);

      expect(await statusAfter({checkoutReceipt})).toMatch(/^Approved.* Order A-1$/);
      expect(await statusAfter({paymentReceipt})).toBe('Paid Order A-1 Payment P-1');
      expect(screen.queryByRole('button')).toBeNull();
    });

    it('believes no receipt from another signer, or for another mandate', async () => {
      const {shop, checkoutMandate, paymentMandate, statusAfter} = await paid();

      for (const paymentReceipt of [
        await (await createShop()).paymentReceipt(paymentMandate),
        await shop.checkoutReceipt(paymentMandate),
        await shop.paymentReceipt(checkoutMandate),
        await shop.paymentReceipt(paymentMandate, {status: 'Pending'}),
        'paid',
      ])
        expect(await statusAfter({paymentReceipt})).toMatch(/^The receipt could not be verified/);
    });

    it('takes no Checkout Receipt for a Payment Receipt, where one key signs both', async () => {
      const shop = await createShop();
      shop.trusted.processorKeys.push(...shop.trusted.keys);
      const {pay, write} = await renderCheckout({shop});
      write({paymentReceipt: await shop.checkoutReceipt((await pay()).paymentMandate)});

      await expectAsync(shown('The receipt could not be verified')).toBeResolved();
    });

    it("does not take the last order's receipt for a bad one of the next", async () => {
      const {shop, paymentMandate, statusAfter, pay} = await paid();
      const paymentReceipt = await shop.paymentReceipt(paymentMandate);
      await statusAfter({paymentReceipt, checkout: await shop.checkout()});
      const next = await shop.paymentReceipt((await pay()).paymentMandate);

      expect(await statusAfter({})).toMatch(/^Approved/);
      expect(await statusAfter({paymentReceipt: next})).toMatch(/^Paid/);
    });

    it('tells of a refused order and a declined payment', async () => {
      const {shop, checkoutMandate, paymentMandate, statusAfter} = await paid();
      const error = (why: string) => ({status: 'Error', error: 'x', error_description: why});
      const checkoutReceipt = await shop.checkoutReceipt(checkoutMandate, error('Sold out'));
      const paymentReceipt = await shop.paymentReceipt(paymentMandate, error('No funds'));

      expect(await statusAfter({checkoutReceipt})).toMatch(/not accept the order. Sold out$/);
      expect(await statusAfter({paymentReceipt})).toBe('The payment was declined. No funds');
    });

    it('shows no other order as paid with the same receipt', async () => {
      const {shop, paymentMandate, statusAfter} = await paid();
      const paymentReceipt = await shop.paymentReceipt(paymentMandate);

      expect(await statusAfter({paymentReceipt, checkout: await shop.checkout()})).toBe('');
    });
  });
});
