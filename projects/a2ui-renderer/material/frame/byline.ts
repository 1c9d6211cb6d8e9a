import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import {A2uiUrlPolicy} from 'a2ui-renderer';

/** Names the agent behind a surface. Its initial stands in for an icon that may not load. */
@Component({
  selector: 'a2ui-byline',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 8px;
      margin-block-end: 8px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-label-medium);
    }
    .icon {
      display: grid;
      flex: none;
      place-content: center;
      inline-size: 24px;
      block-size: 24px;
      border-radius: 50%;
      background: var(--mat-sys-primary-container);
      color: var(--mat-sys-on-primary-container);
      object-fit: cover;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  template: `
    @if (icon(); as url) {
      <img class="icon" alt="" referrerpolicy="no-referrer" [src]="url" (error)="broken.set(url)" />
    } @else {
      <span class="icon" aria-hidden="true">{{ initial() }}</span>
    }
    <bdi>{{ name() }}</bdi>
  `,
})
export class A2uiByline {
  readonly name = input.required<string>();
  readonly iconUrl = input<string>();

  private readonly policy = inject(A2uiUrlPolicy);

  protected readonly broken = signal('');
  protected readonly initial = computed(() => /\S/u.exec(this.name())?.[0].toUpperCase());
  protected readonly icon = computed(() => {
    const url = this.iconUrl();
    const media = url ? this.policy.media(url) : undefined;
    return media?.trusted && media.url !== this.broken() ? media.url : undefined;
  });
}
