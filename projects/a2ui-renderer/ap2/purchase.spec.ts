import {Component, inject} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {A2uiSurfaceService, provideA2ui, withCatalog} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import type {A2uiTrustedMerchant} from 'a2ui-renderer/ap2';
import {A2uiChat, A2uiConversation} from 'a2ui-renderer/chat';
import {A2uiInspector} from 'a2ui-renderer/inspector';
import {catalog, click, consent, createWallet, shown} from './test-support/render-checkout';

declare const __karma__: {config: {scriptServer: string}};

@Component({
  imports: [A2uiChat, A2uiInspector],
  providers: [A2uiSurfaceService, A2uiConversation],
  template: `<a2ui-chat style="block-size: 700px" /><a2ui-inspector />`,
})
class Shopper {
  readonly ui = inject(A2uiSurfaceService);
  readonly conversation = inject(A2uiConversation);
}

/** Opens a chat with the merchant agent, and asks it for tea. */
async function askForTea() {
  const url = `${__karma__.config.scriptServer}/merchant`;
  const wallet = await createWallet(() => merchant);
  const keys = await fetch(`${url}/keys`, {
    method: 'POST',
    headers: {'Content-Type': 'application/json'},
    body: JSON.stringify(wallet.jwk),
  });
  const merchant: A2uiTrustedMerchant = await keys.json();
  TestBed.configureTestingModule({providers: [provideA2ui(withCatalog(catalog), wallet.feature)]});
  const fixture = TestBed.createComponent(Shopper);
  fixture.autoDetectChanges();
  const {ui, conversation} = fixture.componentInstance;
  const network = {isDown: false};
  conversation.connect(
    a2aTransport({
      url,
      fetch: (...request) => (network.isDown ? Promise.reject(new TypeError()) : fetch(...request)),
    }),
  );
  await userEvent.type(await screen.findByRole('textbox', {name: 'Message'}), 'Tea{Enter}');
  await shown('Total $28.90');
  return {...wallet, ui, conversation, network};
}

describe('A purchase from a merchant agent over A2A', () => {
  it('is paid, and leaves no mandate in a snapshot, a log, the inspector or storage', async () => {
    const {ui, conversation, sign} = await askForTea();
    const log: unknown[] = [];
    for (const source of [ui.actions$, ui.errors$, ui.events$])
      (source as typeof ui.events$).subscribe(entry => log.push(entry));
    for (const level of ['log', 'info', 'warn', 'error'] as const)
      spyOn(console, level).and.callFake((...entries) => log.push(entries));
    await consent();
    await shown('Paid Order A-1 Payment P-1');
    await userEvent.click(screen.getByRole('tab', {name: /Actions/}));
    await shown('paymentMandate');

    const kept = JSON.stringify([conversation.snapshot(), log, {...localStorage}]);
    const mandates: string[] = Object.values(await sign.calls.first().returnValue);
    // Both mandates have the same header, which is no secret.
    const pieces = mandates.flatMap(mandate => mandate.split(/[.~]/).slice(1, -1));
    const everything = kept + document.body.outerHTML;
    expect(pieces.length).toBe(7);
    expect(pieces.filter(piece => everything.includes(piece.slice(-40)))).toEqual([]);
    expect(kept).toContain('"paymentMandate":"••••••"');
  });

  for (const button of ['Try again', 'Send again']) {
    it(`is signed once when the network fails, and "${button}" completes it`, async () => {
      const {sign, network, conversation} = await askForTea();
      network.isDown = true;
      await consent();
      await shown('Try again');
      await shown('the payment may not have gone through');
      const {paymentMandate} = await sign.calls.first().returnValue;
      expect(JSON.stringify(conversation.snapshot())).not.toContain(paymentMandate.slice(-40));
      network.isDown = false;
      await click(button);

      await shown('Paid Order A-1');
      expect(sign).toHaveBeenCalledTimes(1);
    });
  }
});
