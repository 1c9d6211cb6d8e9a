import {
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  effect,
  ElementRef,
  EnvironmentInjector,
  inject,
  input,
  ViewEncapsulation,
} from '@angular/core';
import {A2UI_LABELS, A2uiUrlPolicy} from 'a2ui-renderer';
import {lazyChunk} from 'a2ui-renderer/private';
import {isInsideControl} from '../is-inside-control';
import {A2UI_MATERIAL_LABELS} from '../labels';
import {splitText} from '../text/split-text';
import type {MarkdownView} from './markdown-view';

const injectParser = /* @__PURE__ */ lazyChunk(() => import('./markdown-view'));

/**
 * Shows untrusted Markdown. HTML stays text, and links and images obey `A2uiUrlPolicy`. When the
 * text grows, only its last blocks are parsed again, and what is on screen stays.
 *
 * ```html
 * <a2ui-markdown [text]="answer()" />
 * ```
 */
@Component({
  selector: 'a2ui-markdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './markdown.scss',
  template: '',
})
export class A2uiMarkdown {
  /** The Markdown source. */
  readonly text = input.required<string>();
  /** Reads emphasis, code, links and images, but no blocks such as lists. */
  readonly inline = input(false, {transform: booleanAttribute});

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  // Outside a surface, nothing provides one.
  private readonly policy = inject(A2uiUrlPolicy, {optional: true}) ?? new A2uiUrlPolicy();
  private readonly labels = inject(A2UI_MATERIAL_LABELS);
  private readonly linkUnavailable = inject(A2UI_LABELS).linkUnavailable;
  private readonly injector = inject(EnvironmentInjector);
  private readonly parser = injectParser();
  private view?: MarkdownView;
  private source?: HTMLElement;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.view?.destroy());
    effect(() => {
      const loaded = this.parser.read();
      if (!loaded) return this.showSource();

      this.view ??= new loaded.MarkdownView(this.host, this.injector, {
        document: this.host.ownerDocument,
        policy: this.policy,
        labels: {loadImage: this.labels.loadImage, linkUnavailable: this.linkUnavailable},
        interactive: !isInsideControl(this.host),
      });
      this.view.show(this.text(), this.inline());
    });
  }

  /** Stands in until the parser has loaded, unless the server has drawn the text already. */
  private showSource(): void {
    const document = this.host.ownerDocument;
    if (!this.host.firstChild) {
      this.source = this.host.appendChild(document.createElement('span'));
      this.source.className = 'a2ui-markdown-source';
    }
    if (!this.source) return;
    this.source.textContent = '';
    for (const textContent of splitText(this.text())) {
      const segment = this.source.appendChild(document.createElement('span'));
      Object.assign(segment, {className: 'a2ui-segment', textContent});
    }
  }
}
