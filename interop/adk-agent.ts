import {LlmAgent, type BaseLlm} from '@google/adk';
import {basicCatalog, describeCatalog} from 'a2ui-renderer/protocol';

/** An ADK agent that answers with interfaces. Serve it with ADK's `toA2a`. */
export function createOrderAgent(model: string | BaseLlm): LlmAgent {
  return new LlmAgent({
    name: 'orders',
    description: 'Takes orders for stock.',
    model,
    // A function, because ADK reads the braces in a string as variables.
    instruction: () => `You take orders for stock.
To show an interface, write a list of A2UI messages between <a2ui-json> and </a2ui-json>.
What the user does there comes back to you as JSON.

${describeCatalog(basicCatalog, 'v0.9')}`,
  });
}
