import {Component} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {MatFormField, MatLabel} from '@angular/material/form-field';
import {MatInput} from '@angular/material/input';
import {A2uiFieldControl} from './field-control';

@Component({
  imports: [A2uiFieldControl, MatFormField, MatInput, MatLabel],
  template: `
    <section>
      <mat-form-field><mat-label>A</mat-label><input matInput /></mat-form-field>
      <mat-form-field
        ><mat-label>B</mat-label><textarea matInput required></textarea>
      </mat-form-field>
      <mat-form-field><mat-label>C</mat-label><input matInput disabled /></mat-form-field>
    </section>
    <section>
      <mat-form-field><mat-label>A</mat-label><input a2uiFieldControl /></mat-form-field>
      <mat-form-field>
        <mat-label>B</mat-label><textarea a2uiFieldControl [isRequired]="true"></textarea>
      </mat-form-field>
      <mat-form-field>
        <mat-label>C</mat-label><input a2uiFieldControl [isDisabled]="true" />
      </mat-form-field>
    </section>
  `,
})
class SideBySide {}

describe('a field’s text box', () => {
  it('gives its form field the classes that matInput does, as the user works in it', async () => {
    const fixture = TestBed.createComponent(SideBySide);
    await fixture.whenStable();

    async function classesAfter(section: Element, act: (box: HTMLInputElement) => unknown) {
      act(section.querySelector('input')!);
      await fixture.whenStable();
      return [...section.querySelectorAll('*')].map(({classList}) =>
        [...classList].filter(name => !name.includes('animations')).sort(),
      );
    }

    const [theirs, ours] = fixture.nativeElement.querySelectorAll('section');
    const fire = (name: string) => (box: Element) => box.dispatchEvent(new Event(name));
    const type = (box: HTMLInputElement) => fire('input')(Object.assign(box, {value: 'a'}));
    for (const act of [() => undefined, fire('focus'), fire('blur'), type])
      expect(await classesAfter(ours, act)).toEqual(await classesAfter(theirs, act));
  });
});
