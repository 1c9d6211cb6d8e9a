import {effect, untracked, type ComponentRef, type Injector} from '@angular/core';

/**
 * Keeps a component that throws from stopping the page's change detection. Angular has no such
 * boundary, so this one draws the component just before Angular would, and leaves it nothing to do.
 */
export class ErrorBoundary {
  private isOpen = true;

  /** `outletInjector` is that of the view around the component, whose effects run before it is drawn. */
  constructor(
    private readonly ref: ComponentRef<unknown>,
    trackInputs: () => void,
    outletInjector: Injector,
    private readonly onError: (error: unknown) => void,
  ) {
    const watch = effect(
      () => {
        trackInputs();
        this.check();
      },
      {injector: outletInjector},
    );
    ref.onDestroy(() => {
      this.isOpen = false;
      watch.destroy();
    });
  }

  check(): void {
    if (!this.isOpen) return;
    untracked(() => {
      try {
        this.ref.changeDetectorRef.detectChanges();
      } catch (error) {
        this.isOpen = false;
        this.ref.changeDetectorRef.detach();
        this.onError(error);
      }
    });
  }
}
