import {ChangeDetectionStrategy, Component, computed, inject, input, signal} from '@angular/core';
import type {A2uiFile} from 'a2ui-renderer';
import {A2uiGlyph, shorten} from 'a2ui-renderer/private';
import {glyphs} from '../card-glyphs.generated';
import {A2UI_CHAT_LABELS} from '../labels';

/** What a browser shows without running anything in it. */
const inertFile =
  /^data:(image\/(png|jpeg|gif|webp|avif)|text\/(plain|csv)|application\/(json|pdf))[;,]/;

/** A file by its name. Nothing is fetched until the user follows its link. */
@Component({
  selector: 'a2ui-file-chip',
  imports: [A2uiGlyph],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './file-chip.scss',
  template: `
    @if (isPicture() && !isBroken()) {
      <img alt="" [src]="file().url" (error)="isBroken.set(true)" />
    }
    <div class="row">
      <a2ui-glyph [glyph]="glyphs.description" />
      <span class="words">
        @if (!links()) {
          <bdi>{{ name() }}</bdi>
        } @else if (isInline()) {
          <a dir="auto" [href]="download()" [download]="name()">{{ name() }}</a>
        } @else if (address(); as address) {
          <a dir="auto" target="_blank" rel="noopener noreferrer" [href]="address.href">{{
            name()
          }}</a>
          <small>{{ address.host }}</small>
        } @else {
          <bdi>{{ name() }}</bdi>
          <small>{{ labels.fileUnavailable }}</small>
        }
      </span>
      <ng-content />
    </div>
  `,
})
export class A2uiFileChip {
  readonly file = input.required<A2uiFile>();
  /** Whether it can be opened, which the user's own files need not be. */
  readonly links = input(false);

  protected readonly glyphs = glyphs;
  protected readonly labels = inject(A2UI_CHAT_LABELS);
  protected readonly isBroken = signal(false);
  // Marks that turn text round could pass a program off as a document.
  protected readonly name = computed(
    () => shorten(this.file().name.replace(/[\p{Bidi_C}\p{Cc}]/gu, ''), 200) || this.labels.file,
  );
  protected readonly isInline = computed(() => this.file().url.startsWith('data:'));
  // "Open in new tab" ignores `download`, and would run the scripts of a page or a drawing.
  protected readonly download = computed(() => {
    const {url} = this.file();
    return inertFile.test(url) ? url : url.replace(/^data:[^;,]*/, 'data:application/octet-stream');
  });
  protected readonly isPicture = computed(
    () => this.links() && /^data:image\/(png|jpeg|gif|webp|avif)[;,]/.test(this.file().url),
  );
  protected readonly address = computed(() => {
    const {url} = this.file();
    const address = /^https?:/i.test(url) && URL.canParse(url) ? new URL(url) : undefined;
    return address?.username || address?.password ? undefined : address;
  });
}
