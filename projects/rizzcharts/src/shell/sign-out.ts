import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {Session} from '../agent/session';
import {STRINGS} from '../language/strings';
import {Store} from '../storage/store';

/** Someone who signs out is about to walk away, and cannot wait for a frozen agent. */
const saveWaitMs = 5000;

/** The sign-out button. It asks first wherever work would be lost. */
@Component({
  selector: 'rizz-sign-out',
  imports: [MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // The menu around it would take an Escape for itself.
  host: {'(keydown.escape)': 'question().nativeElement.open ? $event.stopPropagation() : null'},
  template: `
    <form #form method="post" [action]="url()" (submit)="start($event)">
      <button matButton>{{ strings.signOut }}</button>
    </form>
    <dialog #dialog aria-labelledby="only-copy">
      <h2 id="only-copy">{{ words.title }}</h2>
      <p>{{ words.text }}</p>
      <div>
        <button matButton (click)="dialog.close()">{{ words.cancel }}</button>
        <button matButton (click)="leave({keepsWork: true})">{{ words.keep }}</button>
        <button matButton="filled" (click)="leave({keepsWork: false})">{{ words.delete }}</button>
      </div>
    </dialog>
  `,
  styleUrl: './sign-out.scss',
})
export class SignOut {
  readonly url = input.required<string>();

  protected readonly strings = inject(STRINGS);
  protected readonly words = this.strings.onlyCopy;
  private readonly session = inject(Session);
  private readonly store = inject(Store);
  private readonly form = viewChild.required<ElementRef<HTMLFormElement>>('form');
  protected readonly question = viewChild.required<ElementRef<HTMLDialogElement>>('dialog');

  protected async start(event: Event): Promise<void> {
    event.preventDefault();
    const isSaved = await new Promise<boolean>(resolve => {
      void this.store.saveAll().then(resolve);
      setTimeout(resolve, saveWaitMs, false);
    });
    if (!isSaved && !confirm(this.strings.signOutUnsaved)) return;
    if (this.store.hasOnlyCopy()) this.question().nativeElement.showModal();
    else this.leave({keepsWork: false});
  }

  protected leave({keepsWork}: {keepsWork: boolean}): void {
    this.session.signOut();
    if (!keepsWork) this.store.forget();
    this.form().nativeElement.submit();
  }
}
