import type {JsonObject} from 'a2ui-renderer/protocol';

const option = (label: string) => ({label, value: label.toLowerCase()});
const url = 'https://media.example/file';

/** Every standard component once, as v0.9 spells it, with only what v0.8 can say too. */
export const gallery: JsonObject[] = [
  {id: 'root', component: 'Column', children: ['card', 'tabs', 'modal', 'form'], align: 'start'},
  {id: 'card', component: 'Card', child: 'media'},
  {id: 'media', component: 'Row', children: ['image', 'icon', 'video', 'audio'], justify: 'end'},
  {id: 'image', component: 'Image', url, description: 'A map', fit: 'scaleDown', weight: 2},
  {id: 'icon', component: 'Icon', name: 'star'},
  {id: 'video', component: 'Video', url},
  {id: 'audio', component: 'AudioPlayer', url, description: {path: '/title'}},
  {id: 'tabs', component: 'Tabs', tabs: [{title: 'Items', child: 'list'}]},
  {id: 'list', component: 'List', children: {componentId: 'item', path: '/items'}},
  {id: 'item', component: 'Text', text: {path: 'name'}, variant: 'caption'},
  {id: 'modal', component: 'Modal', trigger: 'send', content: 'line'},
  {id: 'line', component: 'Divider', axis: 'vertical'},
  {
    id: 'send',
    component: 'Button',
    child: 'sendLabel',
    variant: 'primary',
    action: {event: {name: 'send', context: {title: {path: '/title'}, count: 2}}},
  },
  {id: 'sendLabel', component: 'Text', text: 'Send', variant: 'h3'},
  {id: 'form', component: 'Column', children: ['field', 'box', 'date', 'size', 'slider']},
  {id: 'field', component: 'TextField', label: 'Title', value: {path: '/title'}},
  {id: 'box', component: 'CheckBox', label: 'Gift', value: false},
  {id: 'date', component: 'DateTimeInput', value: '2026-03-01', enableDate: true},
  {id: 'size', component: 'ChoicePicker', options: [option('S'), option('M')], value: ['m']},
  {id: 'slider', component: 'Slider', label: 'Count', value: 3, min: 1, max: 9},
];

/** The data that `gallery` binds. */
export const galleryData = {title: 'Order', items: [{name: 'Tea', tags: ['hot']}, {name: 'Cake'}]};
