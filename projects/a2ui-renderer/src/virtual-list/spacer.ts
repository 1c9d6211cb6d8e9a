import {
  ChangeDetectionStrategy,
  Component,
  input,
  inputBinding,
  signal,
  type ViewContainerRef,
} from '@angular/core';
import {placementOf, type Placement, type View} from '../view/view-list';

@Component({
  selector: 'a2ui-spacer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {'aria-hidden': 'true', '[style.flex-basis.px]': 'length()'},
  template: '',
})
class Spacer {
  readonly length = input.required<number>();
}

/** Takes the space of a run of rows that do not exist. */
export class SpacerView implements View {
  placement?: Placement;
  /** The first row that it stands for. */
  start = 0;
  readonly length = signal(0);

  create(container: ViewContainerRef, index: number): Placement {
    const bindings = [inputBinding('length', this.length)];
    return placementOf(container.createComponent(Spacer, {index, bindings}));
  }
}
