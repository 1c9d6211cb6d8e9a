import {afterNextRender, DestroyRef, ElementRef, inject, signal, type Signal} from '@angular/core';

/** A size in CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The host element's size. It is zero until first shown, and keeps its value while hidden. */
export function injectSize(): Signal<Size> {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const destroyRef = inject(DestroyRef);
  const size = signal<Size>(
    {width: 0, height: 0},
    {equal: (a, b) => a.width === b.width && a.height === b.height},
  );
  const measure = (): void => {
    if (host.clientWidth) size.set({width: host.clientWidth, height: host.clientHeight});
  };

  afterNextRender(() => {
    // The observer's first call would come a frame after the first paint.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(host);
    destroyRef.onDestroy(() => observer.disconnect());
  });
  return size.asReadonly();
}
