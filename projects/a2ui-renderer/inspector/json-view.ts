import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import {MatButton} from '@angular/material/button';
import {shorten} from 'a2ui-renderer/private';
import {A2UI_INSPECTOR_LABELS} from './labels';

const pageLength = 500;
const longestLine = 500;

/** Shows a value as indented JSON, a page of lines at a time. */
@Component({
  selector: 'a2ui-json-view',
  imports: [MatButton],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: block;
      margin-block: 4px 8px;
      padding: 8px 12px;
      border-radius: var(--mat-sys-corner-small);
      background: var(--mat-sys-surface-container-low);
    }
    pre {
      margin: 0;
      font: var(--a2ui-code);
      overflow-wrap: anywhere;
      white-space: pre-wrap;
    }
  `,
  template: `
    <pre dir="ltr">{{ text() }}</pre>
    @if (lines().length > shown()) {
      <button matButton type="button" (click)="shown.set(shown() * 2)">
        {{ labels.showMore(lines().length - shown()) }}
      </button>
    }
  `,
})
export class JsonView {
  readonly value = input.required<unknown>();

  protected readonly labels = inject(A2UI_INSPECTOR_LABELS);
  protected readonly shown = signal(pageLength);
  protected readonly lines = computed(() => JSON.stringify(this.value(), null, 2).split('\n'));
  protected readonly text = computed(() =>
    this.lines()
      .slice(0, this.shown())
      .map(line => shorten(line, longestLine))
      .join('\n'),
  );
}
