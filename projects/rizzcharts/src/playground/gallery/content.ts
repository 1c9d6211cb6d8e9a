import type {Example} from './example';
import {button, text} from './parts';

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 200">
<path fill="#ffe2bd" d="M0 0h500v200H0z"/><circle cx="380" cy="70" r="30" fill="#ff9f45"/>
<path fill="#8fb0d9" d="M0 170 120 60l90 80 70-50 110 70 110-40v80H0z"/>
<path fill="#2f5d8c" d="M0 180q250-50 500 0v20H0z"/>
<path fill="#e2572b" d="m200 178 45-68 45 68z"/><path fill="#7a2a12" d="m232 178 13-40 13 40z"/></svg>`;

/** Media, Markdown, tabs and a dialog. The video and the recording have made-up addresses. */
export const product: Example = {
  components: [
    {id: 'root', component: 'Card', child: 'page'},
    {id: 'page', component: 'Column', children: ['picture', 'title', 'stock', 'tabs', 'returns']},
    {
      id: 'picture',
      component: 'Image',
      url: `data:image/svg+xml,${encodeURIComponent(drawing)}`,
      description: 'An orange tent below mountains',
      variant: 'header',
    },
    text('title', 'Two-person trail tent', 'h2'),
    {id: 'stock', component: 'Row', children: ['stock_icon', 'stock_text']},
    {id: 'stock_icon', component: 'Icon', name: 'check'},
    text('stock_text', 'In stock at **12 stores**'),
    {
      id: 'tabs',
      component: 'Tabs',
      tabs: [
        {title: 'Details', child: 'details'},
        {title: 'Video', child: 'video'},
        {title: 'Audio guide', child: 'audio'},
      ],
    },
    text(
      'details',
      'Pitches in five minutes, and packs into a day bag.\n\n- **Weight:** 1.9 kg\n- **Floor:** 220 × 130 cm\n- **Seasons:** spring to autumn',
    ),
    {id: 'video', component: 'Video', url: 'https://media.example/tent.mp4'},
    {
      id: 'audio',
      component: 'AudioPlayer',
      url: 'https://media.example/tent.mp3',
      description: 'Pitching it in the wind',
    },
    {id: 'returns', component: 'Modal', trigger: 'show_returns', content: 'policy'},
    ...button('show_returns', 'Returns policy'),
    {id: 'policy', component: 'Column', children: ['policy_title', 'policy_text']},
    text('policy_title', 'Returns', 'h3'),
    text('policy_text', 'Bring it back to any store within 30 days, even after a night outside.'),
  ],
};

/** One template for 200 rows, of which only those near the screen exist. */
export const shipments: Example = {
  components: [
    {id: 'root', component: 'Column', children: ['title', 'list']},
    text('title', 'Shipments', 'h2'),
    {id: 'list', component: 'List', children: {componentId: 'card', path: '/shipments'}},
    {id: 'card', component: 'Card', child: 'row'},
    {id: 'row', component: 'Row', children: ['icon', 'words', 'track']},
    {id: 'icon', component: 'Icon', name: 'locationOn'},
    {id: 'words', component: 'Column', children: ['name', 'status'], weight: 1},
    text('name', {path: 'name'}),
    text('status', {path: 'status'}, 'caption'),
    ...button('track', 'Track', {shipment: {path: 'name'}}),
  ],
  data: {
    shipments: Array.from({length: 200}, (_, index) => ({
      name: `Shipment ${index + 1}`,
      status: ['Packed', 'On its way', 'Delivered'][index % 3],
    })),
  },
};

/** Messages inside prose, as a language model writes them. */
export const modelOutput: Example = {
  prose: [
    'I checked the stock levels, and **one product** is running low.',
    'Shall I check the other stores too?',
  ],
  components: [
    {id: 'root', component: 'Card', child: 'row'},
    {id: 'row', component: 'Row', children: ['icon', 'words', 'reorder']},
    {id: 'icon', component: 'Icon', name: 'warning'},
    {id: 'words', component: 'Column', children: ['name', 'left'], weight: 1},
    text('name', '**Trail tent**'),
    text('left', 'Three left at Old Town', 'caption'),
    ...button('reorder', 'Reorder', {product: 'trail-tent'}, {variant: 'primary'}),
  ],
};
