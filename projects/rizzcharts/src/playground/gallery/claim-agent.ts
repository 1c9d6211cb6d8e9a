import type {A2uiAction, JsonObject} from 'a2ui-renderer/protocol';

/** The example starts with this number, so that its first submission is refused. */
export const claimedInvoice = 'INV-1001';

const policyCount = 5000;
const mostResults = 20;
const places = ['Harbour', 'Hillside', 'Market', 'Meadow', 'Riverside', 'Station', 'Old Town'];
const trades = ['Bakery', 'Books', 'Cycles', 'Dental', 'Florist', 'Garage', 'Joinery', 'Print'];

/** Answers the claim's actions as a server would, with the data to write at each path. */
export function answerClaim({name, context}: A2uiAction): JsonObject {
  if (name === 'search') {
    const query = `${context['query'] ?? ''}`;
    return {'/policies': {query, options: findPolicies(query)}};
  }
  if (name !== 'submit') return {};

  const {invoice, policy} = (context['claim'] ?? {}) as JsonObject;
  if (`${invoice}`.trim().toUpperCase() === claimedInvoice) return {'/errors/invoice': true};
  return {
    '/errors/invoice': false,
    '/locked': true,
    '/status': {text: 'Submitted', tone: 'success'},
    '/receipt': {title: 'Claim created', text: `Claim C-2041 is filed under policy ${policy}.`},
  };
}

/** Searches generated policies. */
function findPolicies(query: string): JsonObject[] {
  const words = query.toLowerCase().split(/\s+/);
  return Array.from({length: policyCount}, (_, index) => {
    const value = `P-${10_001 + index}`;
    const holder = `${places[index % places.length]} ${trades[index % trades.length]}`;
    return {value, label: `${value} ${holder}`};
  })
    .filter(({label}) => words.every(word => label.toLowerCase().includes(word)))
    .slice(0, mostResults);
}
