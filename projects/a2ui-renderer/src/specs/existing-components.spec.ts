import {
  ChangeDetectionStrategy,
  Component,
  EventEmitter,
  Input,
  Output,
  model,
  type OnChanges,
} from '@angular/core';
import {asContent, byMemberName, defineCatalog, defineComponent, prop} from 'a2ui-renderer';
import {components, data, surface} from '../../tests/test-support/messages';
import {plainCatalog} from '../../tests/test-support/plain-catalog';
import {renderPlain} from '../../tests/test-support/plain-page';

@Component({
  selector: 'team-counter',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<button (click)="add()">{{ title }} {{ count }}</button>`,
})
class Counter implements OnChanges {
  @Input() label?: string;
  @Input() count = 0;
  @Output() countChange = new EventEmitter<number>();
  @Output() counted = new EventEmitter<void>();
  title = '';

  ngOnChanges() {
    this.title = this.label?.toUpperCase() ?? '';
  }

  add() {
    this.countChange.emit(++this.count);
    this.counted.emit();
  }
}

@Component({
  selector: 'team-panel',
  template: `
    <button (click)="isOpen = !isOpen">{{ heading }}</button>
    @if (isOpen) {
      <main><ng-content /></main>
    }
    <footer><ng-content select="[actions]" /></footer>
  `,
})
class Panel {
  @Input() heading = '';
  isOpen = false;
}

/* eslint-disable @angular-eslint/no-input-rename, @angular-eslint/no-output-rename */
@Component({
  selector: 'team-aliased',
  template: `<button (click)="on.set(true); done.emit()">{{ label }}</button>`,
})
class Aliased {
  @Input('aria-label') label = '';
  readonly on = model(false, {alias: 'checked'});
  @Output('finished') done = new EventEmitter<void>();
}

const text = prop.value({type: 'string', default: ''});
const count = prop.model({type: 'integer', default: 0});
const about = {name: 'Any', description: ''};
const catalog = defineCatalog({
  id: 'urn:team',
  extends: plainCatalog,
  components: [
    defineComponent({
      ...about,
      name: 'Counter',
      component: Counter,
      props: {label: prop.value({type: 'string'}), count, counted: prop.action()},
    }),
    defineComponent({
      ...about,
      name: 'Panel',
      load: async () => Panel,
      adapters: [asContent('children'), asContent('footer', '[actions]')],
      props: {heading: text, children: prop.children(), footer: prop.child()},
    }),
    defineComponent({
      ...about,
      name: 'Wrong',
      component: Panel,
      adapters: [asContent('child', 'nav')],
      props: {child: prop.child()},
    }),
    defineComponent({
      ...about,
      name: 'Aliased',
      component: Aliased,
      adapters: [byMemberName()],
      props: {label: text, on: prop.model({type: 'boolean', default: false}), done: prop.action()},
    }),
  ],
});
const render = (list: object[], values?: object) =>
  renderPlain(surface(list, values, catalog.id), {catalog});
const sending = (path: string) => ({event: {name: 'go', context: {value: {path}}}});

describe("a team's existing component", () => {
  const counter = {
    id: 'root',
    component: 'Counter',
    label: {path: '/label'},
    count: {path: '/n'},
    counted: sending('/n'),
  };

  it('takes values in @Input(), and writes and acts through @Output()', async () => {
    const page = await render([counter], {label: 'Bags', n: 2});
    expect(await page.click()).toEqual({value: 3});
    await page.send([data('/label', 'Boxes'), data('/n', 7)]);
    expect(page.element.textContent).toBe('BOXES 7');
  });

  it('is set back when its write is refused', async () => {
    const page = await render([counter], {label: 'Bags', n: 2});
    page.readOnly.set(true);
    await page.fixture.whenStable();
    await page.click();
    expect(page.element.textContent).toBe('BAGS 2');
  });

  it('shows children in each <ng-content>, when it does, as they change', async () => {
    const page = await render(
      [
        {
          id: 'root',
          component: 'Panel',
          children: {componentId: 'row', path: '/rows'},
          footer: 'end',
        },
        {id: 'row', component: 'Text', text: {path: 'name'}},
        {id: 'end', component: 'Text', text: 'End'},
      ],
      {rows: [{name: 'a'}]},
    );
    expect(page.texts()).toEqual(['End']);
    await page.send(data('/rows/1', {name: 'b'}));
    await page.click();
    await page.send([
      data('/rows/2', {name: 'c'}),
      components({id: 'end', component: 'Text', text: 'Done'}),
    ]);
    expect(['main', 'footer'].map(part => page.element.querySelector(part)!.textContent)).toEqual([
      'abc',
      'Done',
    ]);
    await page.click();
    expect(page.texts()).toEqual(['Done']);
  });

  it('says so where it has no such <ng-content>', async () => {
    const page = await render([{id: 'root', component: 'Wrong'}]);
    expect(page.messages()).toEqual([jasmine.stringContaining('No <ng-content> selects nav')]);
  });

  it('is bound by the names of its members where they have aliases', async () => {
    const page = await render([
      {id: 'root', component: 'Aliased', label: 'Agree', on: {path: '/on'}, done: sending('/on')},
    ]);
    expect(page.element.textContent).toBe('Agree');
    expect(await page.click()).toEqual({value: true});
  });
});

// The compiler checks these.
// @ts-expect-error An @Input() of another type.
defineComponent({...about, component: Counter, props: {count: text}});
// @ts-expect-error A model with no output to write through.
defineComponent({
  ...about,
  component: Panel,
  props: {heading: prop.model({type: 'string', default: ''})},
});
// @ts-expect-error Children that no adapter serves.
defineComponent({
  ...about,
  component: Panel,
  adapters: [asContent('child')],
  props: {children: prop.children()},
});
