import {TestBed} from '@angular/core/testing';
import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {withActionInterceptor} from 'a2ui-renderer';
import {decodeJwt} from 'jose';
import {click, consent, renderCheckout, shown} from './test-support/render-checkout';
import {boundCheckout} from './test-support/shop';

const twoCopies = [
  {id: 'root', component: 'Column', children: ['one', 'two']},
  {...boundCheckout, id: 'one'},
  {...boundCheckout, id: 'two'},
];
const canReview = () => screen.queryAllByRole('button', {name: 'Review and pay'}).length > 0;

/** Makes the signer wait until the returned function is called. */
function holdSigner({sign, signWithKey}: Awaited<ReturnType<typeof renderCheckout>>) {
  let release!: () => void;
  const released = new Promise<void>(resolve => (release = resolve));
  sign.and.callFake(content => released.then(() => signWithKey(content)));
  return release;
}

describe('Checkout signs once', () => {
  it('for a double click', async () => {
    const {sign, agent, fixture} = await renderCheckout();
    await userEvent.dblClick(screen.getByRole('button', {name: 'Review and pay'}));
    const pay = await screen.findByRole('button', {name: /^Pay /});
    pay.click();
    pay.click();
    await shown('Waiting for the receipt');
    await fixture.whenStable();

    expect([sign.calls.count(), agent.actions().length]).toEqual([1, 1]);
  });

  it('for a retry, which sends the same mandates', async () => {
    const {sign, agent, pay} = await renderCheckout();
    const mandates = await pay();
    await click('Send again');

    expect(agent.actions().map(({context}) => context)).toEqual([{...mandates}, {...mandates}]);
    expect(sign).toHaveBeenCalledTimes(1);
  });

  it('for two copies, even if the user consents in both before the signer answers', async () => {
    const rendered = await renderCheckout({components: twoCopies});
    const release = holdSigner(rendered);
    await consent();
    await shown('Approving…');
    await consent();
    await shown('Nothing was sent.');
    await screen.findByRole('button', {name: 'Review and pay'});
    release();
    await rendered.fixture.whenStable();

    expect([rendered.sign.calls.count(), rendered.agent.actions().length]).toEqual([1, 1]);
    expect(screen.getAllByText(/Waiting for the receipt/).length).toBe(2);
  });

  for (const [name, isLater] of [
    ['an earlier snapshot, restored after a reload', false],
    ['a later snapshot, restored in another browser', true],
  ] as const) {
    it(`for ${name}`, async () => {
      const {ui, pay, shop} = await renderCheckout();
      const earlier = ui.snapshot();
      const {paymentMandate} = await pay();
      const snapshot = JSON.parse(JSON.stringify(isLater ? ui.snapshot() : earlier));
      if (isLater) localStorage.clear();
      TestBed.resetTestingModule();
      const again = await renderCheckout({shop});
      // By now the checkout has expired, which does not undo a payment.
      const tomorrow = Date.now() + 86_400_000;
      spyOn(Date, 'now').and.returnValue(tomorrow);
      again.ui.restore(snapshot);

      await shown('Waiting for the receipt');
      expect(screen.queryByRole('button')).toBeNull();
      again.write({paymentReceipt: await shop.paymentReceipt(paymentMandate)});
      await shown('Paid');
      expect(again.sign).not.toHaveBeenCalled();
    });
  }

  it('for the same order under a new signature', async () => {
    const {pay, shop, data, write} = await renderCheckout();
    await pay();
    write({checkout: await shop.checkout(decodeJwt(data.checkout))});

    await shown('You have already approved another version of this order.');
    expect(canReview()).toBeFalse();
  });

  it('and sends nothing, if the checkout changes while the signer works', async () => {
    const rendered = await renderCheckout();
    const {write, shop, data, agent, fixture} = rendered;
    const release = holdSigner(rendered);
    await consent();
    await shown('Approving…');
    while (!rendered.sign.calls.any()) await new Promise(resolve => setTimeout(resolve));
    write({checkout: await shop.checkout({line_items: []})});
    await shown('tea.example Subtotal');
    release();
    await fixture.whenStable();
    expect(agent.actions()).toEqual([]);
    await shown('Nothing was sent.');

    write(data);
    await shown('Waiting for the receipt');
    expect(canReview()).toBeFalse();
  });

  it('but asks again if the signer failed, and keeps its error from the agent', async () => {
    const {sign, agent, pay, appErrors} = await renderCheckout();
    sign.and.rejectWith(new Error('No fingerprint'));
    await consent();
    await shown('The payment could not be approved. Nothing was sent.');
    expect([agent.sent, appErrors]).toEqual([[], [new Error('No fingerprint')]]);

    sign.and.callThrough();
    expect((await pay()).paymentMandate).toMatch(/~$/);
  });
});

it('A mandate passes an interceptor unseen, even one that rebuilds the action', async () => {
  const seen: unknown[] = [];
  const copy = withActionInterceptor(action => {
    seen.push(action.context);
    return structuredClone(action);
  });
  const {pay} = await renderCheckout({features: [copy]});

  expect((await pay()).paymentMandate).toMatch(/^ey.*~$/);
  expect(seen).toEqual([{checkoutMandate: '••••••', paymentMandate: '••••••'}]);
});
