import {Directionality} from '@angular/cdk/bidi';
import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  DOCUMENT,
  ElementRef,
  inject,
  type Injector,
} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {
  MAT_DIALOG_DATA,
  MatDialog,
  MatDialogActions,
  MatDialogClose,
  MatDialogContent,
} from '@angular/material/dialog';
import {A2uiSurfaceTheme} from 'a2ui-renderer/material';
import {firstValueFrom, fromEvent, takeWhile} from 'rxjs';
import {A2UI_BUSINESS_LABELS} from '../labels';

/** A longer label is no verb to repeat. */
const longestVerb = 40;

let nextId = 0;

interface Question {
  readonly id: string;
  readonly verb: string;
  text(): string;
}

@Component({
  selector: 'a2ui-confirm-dialog',
  imports: [MatButton, MatDialogActions, MatDialogClose, MatDialogContent],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    p {
      margin: 4px 0 0;
      color: var(--mat-sys-on-surface);
      font: var(--mat-sys-body-large);
      overflow-wrap: anywhere;
      white-space: pre-line;
    }
    :host {
      display: block;
      border-radius: inherit;
      /* Material's default, the surface colour, hardly stands out from a dark page. */
      background: var(--mat-dialog-container-color, var(--mat-sys-surface-container));
    }
  `,
  template: `
    <mat-dialog-content>
      <p dir="auto" [id]="question.id">{{ question.text() || labels.areYouSure }}</p>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button matButton class="cancel" [matDialogClose]="false">{{ labels.cancel }}</button>
      <button matButton="filled" class="confirm" [matDialogClose]="true">
        {{ question.verb || labels.confirm }}
      </button>
    </mat-dialog-actions>
  `,
})
class ConfirmDialog {
  protected readonly question = inject<Question>(MAT_DIALOG_DATA);
  protected readonly labels = inject(A2UI_BUSINESS_LABELS);
}

/** Asks a Button's question. The answer is no if the Button goes meanwhile. */
export async function askInDialog(text: () => string, injector: Injector): Promise<boolean> {
  const button = injector.get(DestroyRef);
  if (button.destroyed) return false;
  const host = injector.get<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const label = host.querySelector('button')?.textContent?.trim() ?? '';
  // Two buttons named Cancel would leave the user to guess.
  const {cancel} = injector.get(A2UI_BUSINESS_LABELS);
  const isVerb = label.length <= longestVerb && !label.toLowerCase().includes(cancel.toLowerCase());
  const id = `a2ui-question-${nextId++}`;

  const dialog = injector.get(MatDialog).open<ConfirmDialog, Question, boolean>(ConfirmDialog, {
    data: {id, text, verb: isVerb ? label : ''},
    injector,
    role: 'alertdialog',
    ariaLabelledBy: id,
    panelClass: injector.get(A2uiSurfaceTheme, null)?.panelClass,
    direction: injector.get(Directionality).value,
    width: '400px',
    maxWidth: 'calc(100vw - 32px)',
  });
  // The second half of a double click on the Button would land on the backdrop, or on an answer.
  const clicks = fromEvent<MouseEvent>(injector.get(DOCUMENT), 'click', {capture: true})
    .pipe(takeWhile(({detail}) => detail > 1))
    .subscribe(event => event.stopPropagation());
  const stopWatching = button.onDestroy(() => dialog.close(false));
  const answer = await firstValueFrom(dialog.beforeClosed(), {defaultValue: false});
  clicks.unsubscribe();
  if (!button.destroyed) stopWatching();
  return answer === true;
}
