import {ChangeDetectionStrategy, Component, inject, input, output} from '@angular/core';
import {A2UI_INSPECTOR_LABELS} from 'a2ui-renderer/inspector';
import {STRINGS} from '../../language/strings';
import type {Problem} from './find-problems';
import type {Place} from './locate';

/** Lists what to fix, with a way to each line. */
@Component({
  selector: 'rizz-problem-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './problem-list.scss',
  template: `
    @if (problems().length) {
      <ul>
        @for (problem of problems(); track $index) {
          @let places = problem.places;
          <li [class.repaired]="problem.isRepaired">
            <p>
              @if (places[0]; as place) {
                <button (click)="chosen.emit(place)">{{ strings.line(place.line) }}</button>:
              }
              <span lang="en">{{ problem.message }}</span>
            </p>
            @if (places.length > 1) {
              <p class="note">
                {{ strings.also }}
                @for (place of places.slice(1, mostPlaces); track $index) {
                  <button (click)="chosen.emit(place)">{{ strings.line(place.line) }}</button>
                }
                @if (places.length > mostPlaces) {
                  {{ strings.morePlaces(places.length - mostPlaces) }}
                }
              </p>
            }
            @if (problem.isRepaired) {
              <p class="note">{{ strings.repairNote }}</p>
            }
          </li>
        }
      </ul>
    } @else {
      <p class="empty">{{ labels.noErrors }}</p>
    }
  `,
})
export class ProblemList {
  readonly problems = input.required<readonly Problem[]>();
  readonly chosen = output<Place>();

  protected readonly strings = inject(STRINGS).playground;
  protected readonly labels = inject(A2UI_INSPECTOR_LABELS);
  protected readonly mostPlaces = 6;
}
