import {BaseLlm, type LlmRequest, type LlmResponse} from '@google/adk';
import {actionOf, basicCatalog, encodeSurface} from 'a2ui-renderer/protocol';
import {orderForm, tokensOf} from './order-form';

/** Stands in for Gemini: shows the form, and confirms the action that comes back. */
export class ScriptedLlm extends BaseLlm {
  readonly requests: LlmRequest[] = [];

  constructor() {
    super({model: 'scripted'});
  }

  async *generateContentAsync(request: LlmRequest): AsyncGenerator<LlmResponse> {
    this.requests.push(request);
    const said = request.contents.at(-1)?.parts?.[0]?.text ?? '';
    const action = said.startsWith('{') ? actionOf(JSON.parse(said)) : undefined;
    const messages = encodeSurface({...orderForm, catalog: basicCatalog}, 'v0.9');
    const text = action
      ? `Ordered: ${action.context['item']}.`
      : `What do you need?\n<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`;
    for (const token of tokensOf(text)) {
      yield {content: {role: 'model', parts: [{text: token}]}, partial: true};
    }
    yield {content: {role: 'model', parts: [{text}]}};
  }

  connect(): never {
    throw new Error('The scripted model has no live mode.');
  }
}
