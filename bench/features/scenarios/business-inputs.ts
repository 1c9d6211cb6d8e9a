import type {JsonObject} from 'a2ui-renderer/protocol';
import {allAtOnce, isoDay, times, update, words} from '../inputs';
import {
  check,
  checkShown,
  find,
  once,
  repeated,
  repeats,
  stillness,
  type,
  type Scenario,
} from '../scenario';
import {show} from './flows';

const wanted = 'Quixotically';

/** A form of one kind of field. `props` binds it to the record at a path. */
function fields(
  component: string,
  props: (path: string) => JsonObject,
  record: (index: number) => JsonObject,
  key?: string,
): Scenario {
  return {
    title: component,
    size: 20,
    unit: 'fields',
    async *play(size) {
      const all = times(size, index => ({
        id: `f${index}`,
        component,
        label: `Field ${index}`,
        ...props(`/form/${index}`),
      }));
      const mount = show(allAtOnce(all), {form: times(size, record)});
      yield once('mount', mount, `Field ${size - 1}`);
      await stillness();
      yield repeated('one value from the agent', round =>
        host.ui.process(update('/form/1', record(round + 1))),
      );
      if (!key) return;

      const box = find<HTMLInputElement>('input');
      box.focus();
      await stillness();
      box.select();
      yield repeated('a keystroke', () => type(key));
      check(box.value === key.repeat(repeats), 'the keystrokes in their field');
    },
  };
}

const search: Scenario = {
  title: 'Autocomplete',
  size: 5000,
  unit: 'options',
  async *play(size) {
    const options = times(size, index => ({
      value: `v${index}`,
      label: `${index === size - 1 ? wanted : words(2)} option ${index}`,
      description: words(2),
    }));
    const root = {
      id: 'root',
      component: 'Autocomplete',
      label: 'Policy',
      options: {path: '/options'},
      value: {path: '/picked'},
    };
    yield once('mount', show([root], {options}), 'Policy');
    yield once('open', () => find('input').focus(), 'option 0');
    await stillness();
    yield repeated('a keystroke', round => type(wanted[round - 1]));
    checkShown(`${wanted} option ${size - 1}`);
  },
};

const uploads: Scenario = {
  title: 'FileUpload, inline',
  size: 10,
  unit: 'files of 20 kB',
  async *play(size) {
    const root = {
      id: 'root',
      component: 'FileUpload',
      label: 'Photos',
      multiple: true,
      value: {path: '/files'},
    };
    yield once('mount', show([root], {files: []}), 'Photos');
    const dataTransfer = new DataTransfer();
    times(size, index =>
      dataTransfer.items.add(new File([new Uint8Array(20_000)], `${index}.png`)),
    );
    yield once(
      'drop',
      () => find('.zone').dispatchEvent(new DragEvent('drop', {dataTransfer})),
      () => document.querySelectorAll('.uploaded').length === size,
    );
  },
};

export const businessInputScenarios: Record<string, Scenario> = {
  'number-field': fields(
    'NumberField',
    path => ({value: {path: `${path}/amount`}, currency: 'USD'}),
    index => ({amount: index * 100.25}),
    '1',
  ),
  select: fields(
    'Select',
    path => ({value: {path: `${path}/city`}, options: times(100, index => `City ${index}`)}),
    index => ({city: `City ${index % 100}`}),
  ),
  autocomplete: search,
  'date-range': fields(
    'DateRange',
    path => ({
      start: {path: `${path}/from`},
      end: {path: `${path}/to`},
      presets: ['last7Days', 'lastMonth'],
    }),
    index => ({from: isoDay(index), to: isoDay(index + 7)}),
    '1',
  ),
  'file-upload': uploads,
};
