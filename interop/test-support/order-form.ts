import type {JsonObject} from 'a2ui-renderer/protocol';

/** The form that both scripted agents show. */
export const orderForm = {
  surfaceId: 'order',
  components: [
    {id: 'root', component: 'Column', children: ['title', 'item', 'order']},
    {id: 'title', component: 'Text', text: 'Order stock', variant: 'h3'},
    {id: 'item', component: 'TextField', label: 'Item', value: {path: '/item'}},
    {id: 'label', component: 'Text', text: 'Place order'},
    {
      id: 'order',
      component: 'Button',
      child: 'label',
      variant: 'primary',
      action: {event: {name: 'order', context: {item: {path: '/item'}}}},
    },
  ] as JsonObject[],
  data: {item: ''},
};

/** Cuts text into pieces of the size that a model streams. */
export function tokensOf(text: string): string[] {
  return text.match(/.{1,12}/gs) ?? [];
}
