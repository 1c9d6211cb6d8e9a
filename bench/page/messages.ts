import {basicCatalog, encodeDataUpdate, encodeSurface} from 'a2ui-renderer/protocol';
import type {Contender} from '../contenders/contender';
import type {Step} from './steps';

type Components = Parameters<typeof encodeSurface>[0]['components'];

const surfaceId = 'bench';
const text = (id: string, value: string | {path: string}): Components[number] => ({
  id,
  component: 'Text',
  text: value,
});
const column = (children: string[]): Components[number] => ({
  id: 'root',
  component: 'Column',
  children,
});

const field = {id: 'field', component: 'TextField', label: 'Your Name', value: {path: '/name'}};

// @a2ui/angular takes any text that equals an id for a child, so no id is also a path or a name.
const list: Components = [
  {id: 'list', component: 'List', children: {componentId: 'card', path: '/items'}},
  {id: 'card', component: 'Card', child: 'row'},
  {id: 'row', component: 'Row', children: ['title', 'where', 'cost', 'button']},
  text('title', {path: 'name'}),
  text('where', {path: 'city'}),
  text('cost', {path: 'price'}),
  {
    id: 'button',
    component: 'Button',
    child: 'label',
    action: {event: {name: 'open', context: {name: {path: 'name'}}}},
  },
  text('label', 'Open'),
];

const form: Components = [
  column(['title', 'field', 'date', 'submit']),
  {...text('title', 'Book a Table'), variant: 'h2'},
  field,
  {id: 'date', component: 'DateTimeInput', value: {path: '/date'}, enableDate: true},
  {id: 'submit', component: 'Button', child: 'label', action: {event: {name: 'book'}}},
  text('label', 'Confirm Booking'),
];

/** A step as a contender takes it, fresh from JSON as if it came off the wire. */
export function payloadFor(step: Step, {version, catalogId}: Contender): unknown {
  if (!version) return structuredClone(step);
  const catalog = {...basicCatalog, id: catalogId ?? basicCatalog.id};
  const surface = (components: Components, data?: object): object[] =>
    encodeSurface({surfaceId, catalog, components, data: data as never}, version);
  const update = (path: string, value: unknown): unknown =>
    encodeDataUpdate({surfaceId, path, value: value as never}, version);

  const messages = (): unknown => {
    switch (step.kind) {
      case 'list':
        return surface(
          [
            column(step.withField ? ['field', 'list'] : ['list']),
            ...(step.withField ? [field] : []),
            ...list,
          ],
          {items: step.items},
        );
      case 'model':
        return update('/', {items: step.items});
      case 'cell':
        return update(`/items/${step.index}/price`, step.price);
      case 'delete':
        return {...(version !== 'v0.8' && {version}), deleteSurface: {surfaceId}};
      case 'empty':
        return surface([column([])]);
      case 'line': {
        // The parent is sent again with each child, so that no renderer meets an undefined id.
        const ids = Array.from({length: step.index + 1}, (_, index) => `line${index}`);
        const isUpdate = (message: object): boolean =>
          'updateComponents' in message || 'surfaceUpdate' in message;
        return surface([column(ids), text(ids[step.index], step.text)]).filter(isUpdate);
      }
      case 'form':
        return surface(form, {name: '', date: ''});
    }
  };
  return JSON.parse(JSON.stringify([messages()].flat()));
}
