import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  EnvironmentInjector,
  ViewContainerRef,
  ViewEncapsulation,
  booleanAttribute,
  computed,
  effect,
  inject,
  input,
  inputBinding,
  untracked,
  viewChild,
  type Type,
} from '@angular/core';
import type {A2uiChild} from 'a2ui-renderer/protocol';
import {A2uiUrlPolicy} from './config/url-policy';
import {A2uiOutlet} from './outlet';
import type {LiveSurface} from './store/live-surface';
import type {A2uiSurfaceRef} from './surface-ref';
import {listedChildren, type Parent} from './view/child-ref';
import {Placeholder} from './view/placeholder';
import {SurfaceView} from './view/surface-view';

/** The frame of a catalog that has none. */
@Component({
  selector: 'a2ui-plain-frame',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<ng-container [a2uiOutlet]="root()" />`,
})
class PlainFrame {
  readonly root = input.required<A2uiChild>();
  readonly surface = input.required<A2uiSurfaceRef>();
}

/**
 * Shows one surface. Its state is in the service, so it can be destroyed and shown again.
 *
 * ```html
 * @for (surface of ui.surfaces(); track surface.key) { <a2ui-surface [surface]="surface" /> }
 * ```
 */
@Component({
  selector: 'a2ui-surface',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  providers: [A2uiUrlPolicy],
  template: `<ng-container #anchor />`,
  styles: `
    a2ui-surface {
      display: block;
    }
    a2ui-spacer {
      flex: none;
      align-self: stretch;
      /* The browser holds the scroll position by a real row, never by a spacer that will change. */
      overflow-anchor: none;
    }
    .a2ui-link-notice {
      padding-block-start: 4px;
      color: var(--mat-sys-error, inherit);
      font-size: var(--mat-sys-body-small-size, 0.75rem);
    }
    /* Doubled, to win over a component's own host rule. */
    .a2ui-weighted.a2ui-weighted {
      flex: var(--a2ui-weight) 1 0%;
      min-inline-size: 0;
    }
  `,
})
export class A2uiSurface {
  /** One of `A2uiSurfaceService.surfaces()`. */
  readonly surface = input.required<A2uiSurfaceRef>();
  /** Shows the surface as history: its inputs and actions are off. */
  readonly readOnly = input(false, {transform: booleanAttribute});

  private readonly anchor = viewChild.required('anchor', {read: ViewContainerRef});
  private readonly environmentInjector = inject(EnvironmentInjector);
  private readonly live = computed(() => this.surface() as LiveSurface);

  private readonly element = inject<ElementRef<Element>>(ElementRef).nativeElement;
  private hasServerElements = this.element.hasChildNodes();
  private awaitsCode = this.hasServerElements;

  /** `ngh` marks a server's elements, which Angular removes unless a view takes them over in time. */
  private readonly isHydrating = (): boolean =>
    (this.hasServerElements &&= !!this.element.querySelector('[ngh]'));

  /** Angular discards the server's elements where the first drawing differs, as by a placeholder. */
  private readonly canDraw = computed(() => {
    const {loader, config} = this.live().environment;
    this.awaitsCode &&= loader.isBehindServer(config.catalogs.all);
    return !this.awaitsCode;
  });

  private readonly frame = computed(() => {
    const surface = this.live();
    const frame =
      surface.catalog()?.frame ??
      surface.model.config.catalogs.all.find(catalog => catalog.frame)?.frame;
    return (frame ?? PlainFrame) as Type<unknown>;
  });

  constructor() {
    effect(onCleanup => {
      if (!this.canDraw()) return;
      const [anchor, surface, frame] = [this.anchor(), this.live(), this.frame()];
      if (surface.stopped()) {
        const bindings = [inputBinding('pending', () => false)];
        const notice = untracked(() => anchor.createComponent(Placeholder, {bindings}));
        return onCleanup(() => notice.destroy());
      }
      if (!surface.environment.queue.hasTime(surface, this.isHydrating)) return;
      const surfaceView = new SurfaceView(
        surface,
        this.readOnly,
        this.environmentInjector,
        this.element,
        this.isHydrating,
      );
      const parent: Parent = {surfaceView};
      const root = computed(() => listedChildren([surface.root() ?? ''], parent)[0]);
      const bindings = [inputBinding('root', root), inputBinding('surface', () => surface)];
      const ref = untracked(() => anchor.createComponent(frame, {bindings}));
      onCleanup(() => {
        ref.destroy();
        surfaceView.close();
      });
    });
  }
}
