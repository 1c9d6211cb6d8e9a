import {ChangeDetectionStrategy, Component, inject, Injector, signal} from '@angular/core';
import {Router} from '@angular/router';
import {AgentIdentity} from '../agent/agent-identity';
import {Icon} from '../ui/icon';
import {injectEntryWords} from './words/entry-words';

/** Takes a file that is dropped anywhere in the window to its preview on the Data page. */
@Component({
  selector: 'rizz-file-drop',
  imports: [Icon],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    '(document:dragover)': 'drag($event)',
    '(document:dragleave)': 'leave($event)',
    '(document:drop)': 'drop($event)',
  },
  styles: `
    :host {
      display: contents;
    }

    div {
      position: fixed;
      z-index: 10;
      inset: 12px;
      display: grid;
      place-content: center;
      justify-items: center;
      gap: 24px;
      padding: 24px;
      border: 2px dashed var(--mat-sys-primary);
      border-radius: 24px;
      background: color-mix(in srgb, var(--mat-sys-primary-container) 94%, transparent);
      color: var(--mat-sys-on-primary-container);
      font: var(--mat-sys-title-large);
      text-align: center;
      pointer-events: none;
    }

    rizz-icon {
      scale: 2.2;
    }
  `,
  template: `
    @if (dragging()) {
      <div><rizz-icon name="upload_file" />{{ words.drop }}</div>
    }
  `,
})
export class FileDrop {
  protected readonly words = injectEntryWords();
  protected readonly dragging = signal(false);
  private readonly agent = inject(AgentIdentity);
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);

  protected drag(event: DragEvent): void {
    this.dragging.set(this.take(event));
  }

  protected leave(event: DragEvent): void {
    if (!event.relatedTarget) this.dragging.set(false);
  }

  protected async drop(event: DragEvent): Promise<void> {
    this.dragging.set(false);
    if (!this.take(event)) return;
    const files = Array.from(event.dataTransfer!.files);
    const {Draft} = await import('./draft');
    void this.injector.get(Draft).open(files);
    await this.router.navigateByUrl('/data');
  }

  private take(event: DragEvent): boolean {
    const taken = this.agent.isRizzCharts() && !!event.dataTransfer?.types.includes('Files');
    if (taken) event.preventDefault();
    return taken;
  }
}
