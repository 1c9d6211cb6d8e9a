import {AgentCard, Message} from '@a2a-js/sdk';
import {DefaultRequestHandler, InMemoryTaskStore, type AgentExecutor} from '@a2a-js/sdk/server';
import {agentCardHandler, jsonRpcHandler, UserBuilder} from '@a2a-js/sdk/server/express';
import {Router} from 'express';
import type {JWK} from 'jose';
import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {readMandate} from './read-mandate';
import {boundCheckout, createShop, hash, payment} from './shop';

const [version, surfaceId] = ['v0.9', 'order'];
const write = (path: string, value: unknown) => ({
  version,
  updateDataModel: {surfaceId, path, value},
});

/** An A2A agent that offers tea to any question, and sells it for mandates that it can verify. */
export async function merchantAgent(): Promise<Router> {
  const shop = await createShop();
  const offers = new Map<string, string>();
  let userKey: JWK;

  async function offer(contextId: string) {
    offers.set(contextId, await shop.checkout());
    return [
      {version, createSurface: {surfaceId, catalogId: 'urn:shop'}},
      {version, updateComponents: {surfaceId, components: [boundCheckout]}},
      write('/', {checkout: offers.get(contextId), payment}),
    ];
  }

  async function sell(
    contextId: string,
    {checkoutMandate, paymentMandate}: Record<string, string>,
  ) {
    const checkout = offers.get(contextId)!;
    const bought = await readMandate(checkoutMandate, userKey);
    const paid = await readMandate(paymentMandate, userKey);
    assert.equal(bought['checkout_jwt'], checkout);
    assert.equal(bought['checkout_hash'], await hash(checkout));
    assert.equal(paid['transaction_id'], await hash(checkout));
    assert.deepEqual(paid['payment_amount'], payment.payment_amount);
    return [
      write('/checkoutReceipt', await shop.checkoutReceipt(checkoutMandate)),
      write('/paymentReceipt', await shop.paymentReceipt(paymentMandate)),
    ];
  }

  const executor: AgentExecutor = {
    async execute({contextId, userMessage}, bus) {
      const {content} = userMessage.parts[0];
      const action = content?.$case === 'data' && [content.value].flat()[0].action;
      const messages = await (action ? sell(contextId, action.context) : offer(contextId));
      const parts = messages.map(data => ({data, metadata: {mimeType: 'application/json+a2ui'}}));
      const reply = {messageId: randomUUID(), contextId, role: 'ROLE_AGENT', parts};
      bus.publish({kind: 'message', data: Message.fromJSON(reply)});
      bus.finished();
    },
    cancelTask: async (_id, bus) => bus.finished(),
  };
  const card = AgentCard.fromJSON({
    name: 'Tea Shop',
    capabilities: {extensions: [{uri: 'https://a2ui.org/a2a-extension/a2ui/v0.9'}]},
    supportedInterfaces: [
      {url: 'http://127.0.0.1/rpc', protocolBinding: 'JSONRPC', protocolVersion: '1.0'},
    ],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  return (
    Router()
      // Stands for the exchange of public keys that comes before any purchase.
      .post('/keys', (request, response) => {
        userKey = request.body;
        response.json(shop.trusted);
      })
      .use('/.well-known/agent-card.json', agentCardHandler({agentCardProvider: requestHandler}))
      .use('/rpc', jsonRpcHandler({requestHandler, userBuilder: UserBuilder.noAuthentication}))
  );
}
