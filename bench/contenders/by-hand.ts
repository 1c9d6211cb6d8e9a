import {ChangeDetectionStrategy, Component, signal} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {MatCard} from '@angular/material/card';
import {MatFormField, MatInput, MatLabel} from '@angular/material/input';
import {bootstrapApplication} from '@angular/platform-browser';
import type {Item, Step} from '../page/steps';
import {enter} from './contender';

/** The same pages in plain Angular Material, with no protocol: what Material itself costs. */
@Component({
  selector: 'app-root',
  imports: [MatButton, MatCard, MatFormField, MatInput, MatLabel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
    }
    mat-card {
      flex-direction: row;
      align-items: center;
      gap: 8px;
      padding: 16px;
    }
  `,
  template: `
    @if (showsForm()) {
      <h2>Book a Table</h2>
      <mat-form-field><mat-label>Your Name</mat-label><input matInput /></mat-form-field>
      <mat-form-field><mat-label>Date</mat-label><input matInput type="date" /></mat-form-field>
      <button matButton="outlined">Confirm Booking</button>
    }
    @for (item of items(); track $index) {
      <mat-card appearance="outlined">
        <span>{{ item.name }}</span>
        <span>{{ item.city }}</span>
        <span>{{ item.price }}</span>
        <button matButton="outlined">Open</button>
      </mat-card>
    }
    @for (line of lines(); track $index) {
      <span>{{ line }}</span>
    }
  `,
})
class App {
  protected readonly items = signal<readonly Item[]>([]);
  protected readonly lines = signal<readonly string[]>([]);
  protected readonly showsForm = signal(false);

  constructor() {
    enter({send: step => this.apply(step)});
  }

  private apply(step: Step): void {
    if (step.kind === 'list' || step.kind === 'model') this.items.set(step.items);
    if (step.kind === 'cell')
      this.items.update(items => items.with(step.index, {...items[step.index], price: step.price}));
    if (step.kind === 'line') this.lines.update(lines => [...lines, step.text]);
    if (step.kind === 'delete') this.items.set([]);
    if (step.kind === 'form') this.showsForm.set(true);
  }
}

void bootstrapApplication(App);
