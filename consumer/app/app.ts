import {
  afterNextRender,
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  inject,
} from '@angular/core';
import {RouterOutlet} from '@angular/router';

/** Marks the page once it is stable in the browser, which is when hydration has ended. */
@Component({
  selector: 'app-root',
  imports: [RouterOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<router-outlet />`,
})
export class App {
  constructor() {
    const app = inject(ApplicationRef);
    afterNextRender(async () => {
      await app.whenStable();
      document.body.dataset['stable'] = 'Zone' in window ? 'zone' : 'zoneless';
    });
  }
}
