import {afterNextRender, DestroyRef, Directive, ElementRef, inject, signal} from '@angular/core';

/** How far from the end, in pixels, still counts as being at the end. */
const slack = 24;

/** Keeps a scrolling element at the end of its one child, unless the user has scrolled up. */
@Directive({selector: '[a2uiFollowEnd]', host: {'(scroll)': 'noteScroll()'}})
export class A2uiFollowEnd {
  readonly following = signal(true);

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private lastTop = 0;

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      const observer = new ResizeObserver(() => {
        if (this.following()) this.follow();
      });
      for (const element of [this.element, ...this.element.children]) observer.observe(element);
      destroyRef.onDestroy(() => observer.disconnect());
    });
  }

  /** Goes to the end, and stays there. */
  follow(): void {
    this.following.set(true);
    this.element.scrollTop = this.element.scrollHeight;
    this.lastTop = this.element.scrollTop;
  }

  protected noteScroll(): void {
    const {scrollTop, scrollHeight, clientHeight} = this.element;
    // Growing content also moves the end away, so only a move upwards counts as leaving it.
    if (scrollHeight - scrollTop - clientHeight <= slack) this.following.set(true);
    else if (scrollTop < this.lastTop) this.following.set(false);
    this.lastTop = scrollTop;
  }
}
