import {ChangeDetectionStrategy, Component, input, ViewEncapsulation} from '@angular/core';
import {MatCard} from '@angular/material/card';
import {A2uiOutlet} from 'a2ui-renderer';
import type {A2uiChild} from 'a2ui-renderer/protocol';

/** Frames one child. */
@Component({
  selector: 'a2ui-card',
  imports: [A2uiOutlet, MatCard],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './card.scss',
  template: `<mat-card appearance="outlined"><ng-container [a2uiOutlet]="child()" /></mat-card>`,
})
export class A2uiCard {
  readonly child = input<A2uiChild>();
}
