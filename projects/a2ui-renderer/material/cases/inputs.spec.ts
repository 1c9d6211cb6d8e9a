import {screen} from '@testing-library/dom';
import {userEvent} from '@testing-library/user-event';
import {violationsIn} from '../../tests/test-support/axe';
import {surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click, field, fill, settle, visibleText} from '../../tests/test-support/user';

const value = {path: '/value'};
const options = ['Tea', 'Juice'].map(label => ({label, value: label}));
const picker = {component: 'ChoicePicker', options, value};
const column = (inputs: object[], component = 'Column') => [
  {id: 'root', component, children: inputs.map((_, index) => `input${index}`)},
  ...inputs.map((input, index) => ({id: `input${index}`, ...input})),
  {id: 'label', component: 'Text', text: 'Send'},
];
const everyInput = [
  {component: 'TextField', label: ''},
  {component: 'TextField', label: '', variant: 'longText'},
  {component: 'CheckBox', label: '', value: true},
  {component: 'DateTimeInput', value: ''},
  {component: 'Slider', value: 1, max: 5},
  {...picker, filterable: true},
  {...picker, variant: 'multipleSelection'},
  {...picker, displayStyle: 'chips'},
  {component: 'Button', child: 'label', action: {event: {name: 'send'}}},
];

describe('inputs', () => {
  it('on one path follow each other', async () => {
    await renderSurface(
      surface(
        column([
          {component: 'TextField', label: 'Exact', variant: 'number', value},
          {component: 'Slider', label: 'Rough', max: 100, value},
          {component: 'TextField', label: 'Copy', value},
          {component: 'Text', text: value},
        ]),
        {value: 5},
      ),
    );
    await fill('Exact', '42');
    expect([field('Rough').value, field('Copy').value]).toEqual(['42', '42']);
    expect(document.querySelector('a2ui-text')?.textContent).toBe('42');
  });

  it('on one list follow each other in any style', async () => {
    await renderSurface(surface(column([picker, {...picker, displayStyle: 'chips'}])));
    await userEvent.click(screen.getByRole('radio', {name: 'Tea'}));
    await settle();
    expect(screen.getByRole('option', {selected: true}).innerText).toBe('Tea');

    await userEvent.click(screen.getByRole('option', {name: 'Juice'}));
    await settle();
    expect(screen.getByRole('radio', {checked: true})).toBe(field('Juice'));
  });

  it('with the same id in two surfaces stay apart', async () => {
    const first = surface([{id: 'root', ...picker}]);
    const second = JSON.parse(
      JSON.stringify(first).replaceAll('"surfaceId":"s"', '"surfaceId":"t"'),
    );
    await renderSurface([...first, ...second]);
    const radios = screen.getAllByRole<HTMLInputElement>('radio');
    const labels = screen.getAllByText(/Tea|Juice/);

    await userEvent.click(labels[0]);
    await userEvent.click(labels[3]);
    await settle();

    expect(radios.map(radio => radio.checked)).toEqual([true, false, false, true]);
  });

  it('work without a binding', async () => {
    await renderSurface(
      surface(
        column([
          {component: 'TextField', label: 'Note', value: 'Fixed'},
          {...picker, value: []},
        ]),
      ),
    );
    await fill('Note', 'Changed');
    await click('radio', 'Tea');
    expect([field('Note').value, field('Tea').checked]).toEqual(['Changed', true]);
  });

  it('are accessible where the agent named none', async () => {
    const {element} = await renderSurface(surface(column(everyInput)));
    expect(await violationsIn(element)).toEqual([]);
  });

  it('fit a narrow phone', async () => {
    const {element} = await renderSurface(surface(column(everyInput)));
    element.style.cssText = 'display: block; box-sizing: border-box; width: 320px; padding: 16px';
    await settle();
    const edge = element.getBoundingClientRect().right;
    const controls = element.querySelectorAll(
      'mat-form-field, mat-slider, mat-chip-option, button',
    );
    expect([...controls].filter(control => control.getBoundingClientRect().right > edge)).toEqual(
      [],
    );
  });

  it('give way to a button beside them on a narrow phone', async () => {
    const inputs = [everyInput[0], everyInput.at(-1)!];
    const {element} = await renderSurface(surface(column(inputs, 'Row')));
    element.style.cssText = 'display: block; width: 240px';
    expect(element.scrollWidth).toBe(240);
  });

  it('are disabled in a read-only surface', async () => {
    const {element, readOnly} = await renderSurface(surface(column(everyInput)));
    readOnly.set(true);
    await settle();

    const controls = [...element.querySelectorAll('input, textarea, button')];
    expect(visibleText()).toContain('Juice');
    expect(controls).toHaveSize(16);
    expect(controls.filter(control => !control.matches(':disabled, [aria-disabled=true]'))).toEqual(
      [],
    );
  });
});
