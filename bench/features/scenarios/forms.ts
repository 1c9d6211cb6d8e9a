import type {JsonObject} from 'a2ui-renderer/protocol';
import {allAtOnce, isoDay, surface, times, update, words} from '../inputs';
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

/** Of ten fields, seven are required text; the others are a checkbox, a date and a slider. */
export function field(index: number): [component: JsonObject, value: string | number | boolean] {
  const value = {path: `/form/f${index}`};
  const common = {id: `f${index}`, label: `Field ${index}`, value};
  const checks = [{condition: {call: 'required', args: {value}}, message: 'Required.'}];
  switch (index % 10) {
    case 3:
      return [{...common, component: 'CheckBox'}, false];
    case 5:
      return [{...common, component: 'DateTimeInput', enableDate: true}, isoDay(index)];
    case 7:
      return [{...common, component: 'Slider', max: 100}, index % 100];
    default:
      return [{...common, component: 'TextField', checks}, index ? words(2) : ''];
  }
}

const inOneColumn = (fields: JsonObject[]): JsonObject[] => [
  {id: 'root', component: 'Column', children: fields.map(({id}) => id)},
  ...fields,
];

const form = (title: string, size: number, layOut: typeof inOneColumn): Scenario => ({
  title,
  size,
  unit: 'fields',
  async *play(size) {
    const fields = times(size, field);
    const messages = surface(layOut(fields.map(([component]) => component)), {
      form: Object.fromEntries(fields.map(([, value], index) => [`f${index}`, value])),
    });
    const inputs = document.getElementsByTagName('input');
    const isDrawn = (): boolean =>
      inputs.length >= 10 && !document.querySelector('a2ui-placeholder');
    yield once('mount', () => host.ui.process(messages), isDrawn);
    checkShown(`Field ${size - 1}`);

    inputs[0].focus();
    await stillness();
    yield repeated('a keystroke', () => type('a'));
    const {f0} = host.ui.surfaces()[0].data()['form'] as JsonObject;
    check(f0 === 'a'.repeat(repeats), 'the keystrokes in the data');

    yield repeated('one value from the agent', round =>
      host.ui.process(update('/form/f1', `Sent ${round}`)),
    );
    check(inputs[1].value === `Sent ${repeats}`, 'the value in its field');
  },
});

const options: Scenario = {
  title: 'ChoicePicker',
  size: 5000,
  unit: 'options',
  async *play(size) {
    const wanted = 'Quixotically';
    const choices = times(size, index => ({
      value: `v${index}`,
      label: `${index === size - 1 ? wanted : words(2)} option ${index}`,
    }));
    const picker = {
      id: 'root',
      component: 'ChoicePicker',
      variant: 'multipleSelection',
      options: choices,
      value: {path: '/picked'},
    };
    const messages = surface([picker], {picked: []});
    yield once('mount', () => host.ui.process(messages), 'option 0');

    const boxes = document.querySelectorAll<HTMLElement>('[type=checkbox]');
    yield repeated('a pick', round => boxes[round].click());
    check(
      (host.ui.surfaces()[0].data()['picked'] as string[]).length === repeats,
      'the picks in the data',
    );

    find('input').focus();
    await stillness();
    yield repeated('a keystroke in the filter', round => type(wanted[round - 1]));
    checkShown(`${wanted} option ${size - 1}`);
  },
};

export const formScenarios: Record<string, Scenario> = {
  form: form('Form, in one Column', 200, inOneColumn),
  'whole-form': form('Form, every field created', 20, allAtOnce),
  options,
};
