import {
  afterNextRender,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  signal,
  type Signal,
} from '@angular/core';
import {A2uiNode, A2uiUrlPolicy} from 'a2ui-renderer';

/** Decides whether a component's URL may load: it has to be trusted, or the user has to ask. */
export class MediaSource {
  private readonly node = inject(A2uiNode);
  private readonly policy = inject(A2uiUrlPolicy);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  // Consent is to one URL. The agent cannot put another in its place.
  private readonly allowedUrl = this.node.state<string>('allowedUrl', '');
  private readonly brokenUrl = signal('');
  private readonly media = computed(() => (this.url() ? this.policy.media(this.url()) : undefined));

  /** The URL to load now, if any. */
  readonly src = computed(() => {
    const media = this.media();
    if (!media || this.broken()) return undefined;
    return media.trusted || media.url === this.allowedUrl() ? media.url : undefined;
  });

  /** Inline audio or video may be a playlist, whose parts the browser would fetch from anywhere. */
  readonly preload = computed(() => (this.media()?.host ? 'metadata' : 'none'));

  /** The host that a click would load from. */
  readonly host = computed(() => (this.broken() ? undefined : this.media()?.host));

  /** Whether the URL was refused or did not load. An empty one may be yet to arrive. */
  readonly broken = computed(() => {
    const media = this.media();
    return media ? media.url === this.brokenUrl() : !!this.url();
  });

  /** Call it in an injection context. */
  constructor(private readonly url: Signal<string>) {
    effect(() => {
      if (url() && !this.media()) this.node.report('This kind of URL is never loaded.', 'url');
    });
  }

  /** The user asked for the current URL. */
  allow(): void {
    this.allowedUrl.set(this.media()?.url ?? '');
    afterNextRender(() => this.takeOver(), {injector: this.injector});
  }

  /** The current URL did not load. The agent is not told: it could map a private network so. */
  fail(): void {
    this.brokenUrl.set(this.media()?.url ?? '');
  }

  /** The button that was clicked is gone. The media takes its focus and, if it can, plays. */
  private takeOver(): void {
    const media = this.element.querySelector<HTMLElement>('img, video, audio');
    if (media instanceof HTMLImageElement) media.tabIndex = -1;
    media?.focus({preventScroll: true});
    // A source that cannot play also raises `error`, which is handled.
    if (media instanceof HTMLMediaElement) media.play().catch(() => undefined);
  }
}
