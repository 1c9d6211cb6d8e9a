import {Component, forwardRef, inject, Input} from '@angular/core';
import {NG_VALIDATORS, NG_VALUE_ACCESSOR, NgControl, type AbstractControl} from '@angular/forms';
import {MatSlideToggle} from '@angular/material/slide-toggle';
import {screen} from '@testing-library/dom';
import {asContent, defineCatalog, defineComponent, prop} from 'a2ui-renderer';
import {asFormControl} from 'a2ui-renderer/forms';
import {materialCatalog} from 'a2ui-renderer/material';
import {disabledProp} from 'a2ui-renderer/protocol';
import {held, renderField, required} from '../business/test-support/render-field';
import {components, data} from '../tests/test-support/messages';
import {click, field, fill, settle, visibleText} from '../tests/test-support/user';

@Component({
  selector: 'team-iban',
  providers: [NG_VALUE_ACCESSOR, NG_VALIDATORS].map(provide => ({
    provide,
    useExisting: forwardRef(() => Iban),
    multi: true,
  })),
  template: `<input
    #box
    [attr.aria-label]="label"
    [value]="text"
    [disabled]="isOff"
    (input)="changed((text = box.value))"
    (blur)="touched()"
  />`,
})
class Iban {
  @Input() label = '';
  text = '';
  isOff = false;
  changed!: (text: string) => void;
  touched!: () => void;

  writeValue = (text: string) => (this.text = text);
  registerOnChange = (changed: (text: string) => void) => (this.changed = changed);
  registerOnTouched = (touched: () => void) => (this.touched = touched);
  setDisabledState = (isOff: boolean) => (this.isOff = isOff);
  validate = ({value}: AbstractControl) =>
    /^\d/.test(value) ? {iban: {message: 'Start with a country'}} : null;
}

/** It injects its control, shows its own error state, and changes its list in place. */
@Component({
  selector: 'team-tags',
  template: `<button (click)="tags.push('new'); changed(tags)">Add</button>
    {{ control.touched && control.invalid ? 'Red' : '' }}`,
})
class Tags {
  readonly control = inject(NgControl, {self: true});
  tags: string[] = [];
  changed!: (tags: string[]) => void;

  constructor() {
    this.control.valueAccessor = this;
  }

  writeValue = (tags: string[]) => (this.tags = tags);
  registerOnChange = (changed: (tags: string[]) => void) => (this.changed = changed);
  registerOnTouched = () => undefined;
}

const common = {description: '', adapters: [asFormControl('value')]};
const mixins = {checks: prop.checks(), disabled: disabledProp};
const text = {type: 'string', default: ''} as const;
const catalog = defineCatalog({
  id: 'urn:team',
  extends: materialCatalog,
  components: [
    defineComponent({
      ...common,
      name: 'Iban',
      component: Iban,
      props: {label: prop.value(text), value: prop.model(text), ...mixins},
    }),
    defineComponent({
      ...common,
      name: 'Tags',
      component: Tags,
      props: {value: prop.model({type: 'array', default: []}), ...mixins},
    }),
    defineComponent({
      ...common,
      name: 'Toggle',
      component: MatSlideToggle,
      adapters: [asFormControl('value'), asContent('child')],
      props: {child: prop.child(), value: prop.model({type: 'boolean', default: false}), ...mixins},
    }),
  ],
});
const value = {path: '/form/value'};
const render = (input: object, form?: object) => renderField({value, ...input}, form, {catalog});

describe('a ControlValueAccessor', () => {
  it('writes and follows its value, and writes nothing by itself', async () => {
    const {sent, send} = await render({component: 'Iban'});
    expect(await sent()).toEqual({});
    await send(data('/form/value', 'DE1'));
    expect(field('Field').value).toBe('DE1');
    await fill('Field', 'FR2');
    expect(await sent()).toEqual({value: 'FR2'});
  });

  it('shows a failing check once it is touched', async () => {
    const {messages, element} = await render({component: 'Iban', checks: [required()]});
    expect(await messages()).toEqual([]);
    field('Field').focus();
    field('Field').blur();
    await settle();
    expect(screen.getByRole('textbox', {description: 'Fill this in'}).ariaInvalid).toBe('true');
    expect(element.querySelector('team-iban.ng-invalid.ng-touched')).not.toBeNull();
    await fill('Field', 'FR2');
    expect(await messages()).toEqual([]);
    expect(element.querySelector('team-iban.ng-valid')).not.toBeNull();
  });

  it('is marked as required only while a check asks for a value', async () => {
    const {send} = await render({component: 'Iban', checks: [required()]});
    const box = screen.getByRole('textbox');
    expect(box.ariaRequired).toBe('true');
    await send(components({id: 'input', component: 'Iban', label: 'Field', value}));
    expect(box.ariaRequired).not.toBe('true');
  });

  it('is touched and focused when it holds an action', async () => {
    const {sent} = await render({component: 'Tags', label: undefined, checks: [required()]});
    expect(visibleText()).not.toContain('Red');
    expect(await sent()).toBe(held);
    expect(visibleText()).toContain('Red');
    expect(document.activeElement).toBe(screen.getByText('Add'));
    await click('button', 'Add');
    await click('button', 'Add');
    expect(await sent()).toEqual({value: ['new', 'new']});
  });

  it('holds an action for what its own validator refuses, also after a snapshot', async () => {
    const {sent, messages, reload} = await render({component: 'Iban'});
    await fill('Field', '123');
    await reload();
    expect(await sent()).toBe(held);
    expect([field('Field').value, ...(await messages())]).toEqual(['123', 'Start with a country']);
    await fill('Field', 'DE123');
    expect(await sent()).toEqual({value: 'DE123'});
  });

  it('is disabled by the agent, and in history', async () => {
    const {send, readOnly} = await render({component: 'Iban', disabled: true});
    expect(field('Field').disabled).toBeTrue();
    await send(components({id: 'input', component: 'Iban', label: 'Field', value}));
    expect(field('Field').disabled).toBeFalse();
    readOnly.set(true);
    await settle();
    expect(field('Field').disabled).toBeTrue();
  });

  it("can be one of Material's, with content", async () => {
    const {sent} = await renderField(
      {component: 'Toggle', label: undefined, value, child: 'name'},
      {value: true},
      {catalog, others: [{id: 'name', component: 'Text', text: 'Alerts'}]},
    );
    expect(screen.getByRole('switch', {name: 'Alerts'}).ariaChecked).toBe('true');
    screen.getByRole('switch').click();
    expect(await sent()).toEqual({value: false});
  });
});
