import {expect} from '@playwright/test';
import {test} from './test-support/playground';

test('the demo checkout refuses a cheating agent, and pays an honest one', async ({
  playground,
  app,
}) => {
  const {page, preview} = playground;
  await playground.choose('Checkout');
  await expect(preview).toContainText('no money moves');
  const offer = async (name: string) => {
    await preview.getByText(name).click();
    await playground.find('button', 'Go to checkout').click();
  };

  for (const [name, reason] of [
    ['A higher amount', 'The amount to pay differs'],
    ['Another payee', 'someone other than the merchant'],
    ['A forged order', 'does not have the merchant’s signature'],
    ['An expired order', 'has expired'],
  ]) {
    await offer(name);
    await expect(preview).toContainText(reason);
  }

  await offer('An honest order');
  await playground.find('button', 'Review and pay').dblclick();
  const dialog = page.getByRole('dialog', {name: 'Approve this payment?'});
  await expect(dialog).toContainText('Demo card (no money moves)');
  await app.expectAccessible();
  await dialog.getByRole('button', {name: 'Pay $67.40'}).press('Enter');

  await expect(preview.getByRole('status').filter({hasText: 'Paid'})).toBeFocused();
  const actions = await playground.inspect('Actions');
  await expect(actions).toContainText('paymentMandate');
  await expect(actions).not.toContainText('eyJ');
});
