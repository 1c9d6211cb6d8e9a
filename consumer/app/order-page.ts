import {
  ChangeDetectionStrategy,
  Component,
  inject,
  makeStateKey,
  PendingTasks,
  signal,
  TransferState,
} from '@angular/core';
import {ActivatedRoute} from '@angular/router';
import {A2uiSurface, A2uiSurfaceService, type A2uiSnapshot} from 'a2ui-renderer';
import {Subject} from 'rxjs';
import {orderMessages, reorderMessage, thanksMessage} from './order-messages';

const saved = makeStateKey<A2uiSnapshot>('surfaces');

/** A form. At `order/snapshot` it comes as a snapshot; elsewhere each side gets the messages. */
@Component({
  selector: 'app-order-page',
  imports: [A2uiSurface],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <output>{{ sent() }}</output>
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
  `,
})
export class OrderPage {
  protected readonly ui = inject(A2uiSurfaceService);
  protected readonly sent = signal('');

  constructor() {
    const state = inject(TransferState);
    const messages$ = new Subject<unknown>();

    if (state.hasKey(saved)) {
      this.ui.restore(state.get(saved, null));
    } else {
      if (inject(ActivatedRoute).snapshot.params['source'] === 'snapshot') {
        state.onSerialize(saved, () => this.ui.snapshot());
        inject(PendingTasks).run(async () => {
          for (const messages of [orderMessages, reorderMessage]) {
            await new Promise(resolve => setTimeout(resolve, 50));
            messages$.next(messages);
          }
        });
      } else {
        this.ui.process([...orderMessages, reorderMessage]);
      }
    }

    this.ui.errors$.subscribe(error => console.error(error.message));
    this.ui.connect({
      messages$,
      send: message => {
        this.sent.set(JSON.stringify(message));
        messages$.next(thanksMessage);
      },
    });
  }
}
