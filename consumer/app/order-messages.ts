import {basicCatalog} from 'a2ui-renderer/protocol';

const version = 'v0.9';
const surfaceId = 'order';
const fields = ['name', 'code', 'gift', 'size', 'date', 'count', 'tabs', 'terms', 'send', 'status'];
const pixel = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

const components = [
  {id: 'root', component: 'Column', children: [...fields, 'head', 'stock']},
  {id: 'head', component: 'Row', children: ['icon', 'photo', 'intro', 'price']},
  {id: 'icon', component: 'Icon', name: 'star'},
  {id: 'photo', component: 'Image', url: pixel, variant: 'icon'},
  {id: 'intro', component: 'Text', text: 'Order **tea**:\n\n- green\n- black', weight: 1},
  {
    id: 'price',
    component: 'Text',
    text: {
      call: 'formatString',
      args: {value: "Only ${formatCurrency(value: ${/price}, currency: 'USD')}"},
    },
  },
  {
    id: 'name',
    component: 'TextField',
    label: 'Name',
    value: {path: '/name'},
    checks: [{condition: {call: 'required', args: {value: {path: '/name'}}}, message: 'Say who.'}],
  },
  {id: 'code', component: 'TextField', label: 'Code', value: 'abc', validationRegexp: '^\\d+$'},
  {id: 'gift', component: 'CheckBox', label: 'Gift', value: {path: '/gift'}},
  {
    id: 'size',
    component: 'ChoicePicker',
    label: 'Size',
    options: ['Small', 'Large'].map(label => ({label, value: label.toLowerCase()})),
    value: {path: '/size'},
  },
  {id: 'date', component: 'DateTimeInput', label: 'Day', value: '2026-03-01', enableDate: true},
  {id: 'count', component: 'Slider', label: 'Count', value: 3, min: 1, max: 9},
  {
    id: 'tabs',
    component: 'Tabs',
    tabs: [
      {title: 'Delivery', child: 'delivery'},
      {title: 'Returns', child: 'returns'},
    ],
  },
  {id: 'delivery', component: 'Text', text: 'Two days'},
  {id: 'returns', component: 'Text', text: 'Thirty days'},
  {id: 'terms', component: 'Modal', trigger: 'termsLabel', content: 'termsText'},
  {id: 'termsLabel', component: 'Text', text: 'Terms'},
  {id: 'termsText', component: 'Text', text: 'Pay on delivery'},
  {
    id: 'send',
    component: 'Button',
    child: 'sendLabel',
    variant: 'primary',
    action: {
      event: {
        name: 'order',
        context: {name: {path: '/name'}, gift: {path: '/gift'}, size: {path: '/size'}},
      },
    },
  },
  {id: 'sendLabel', component: 'Text', text: 'Send'},
  {id: 'status', component: 'Text', text: {path: '/status'}},
  {id: 'stock', component: 'List', children: {componentId: 'item', path: '/stock'}},
  {id: 'item', component: 'CheckBox', label: {path: 'name'}, value: {path: 'chosen'}},
];

const stock = Array.from({length: 1000}, (_, row) => ({name: `Item ${row}`, chosen: row === 1}));

/** A form with one of each thing that loads lazily, and a long list. */
export const orderMessages = [
  {
    version,
    createSurface: {surfaceId, catalogId: basicCatalog.id, theme: {primaryColor: '#00796b'}},
  },
  {version, updateComponents: {surfaceId, components}},
  {version, updateDataModel: {surfaceId, value: {price: 4.5, gift: false, size: ['small'], stock}}},
];

/** Moves a part that has been drawn. */
export const reorderMessage = {
  version,
  updateComponents: {
    surfaceId,
    components: [{id: 'root', component: 'Column', children: ['head', ...fields, 'stock']}],
  },
};

export const thanksMessage = {
  version,
  updateDataModel: {surfaceId, path: '/status', value: 'Thank you'},
};
