import {
  afterNextRender,
  afterRenderEffect,
  Directive,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import {select} from 'd3-selection';
import {zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform} from 'd3-zoom';
import {viewOf, Viewport, zoomRange, type MapView} from '../viewport';

const panStep = 80;
const keyCommands: Partial<Record<string, (viewport: Viewport) => MapView>> = {
  ArrowLeft: viewport => viewport.pannedBy(-panStep, 0),
  ArrowRight: viewport => viewport.pannedBy(panStep, 0),
  ArrowUp: viewport => viewport.pannedBy(0, -panStep),
  ArrowDown: viewport => viewport.pannedBy(0, panStep),
  '+': viewport => viewport.zoomedBy(1),
  '=': viewport => viewport.zoomedBy(1),
  '-': viewport => viewport.zoomedBy(-1),
};

/** Turns drags, pinches, the wheel and keys into new views. */
@Directive({selector: '[a2uiPanZoom]', host: {'(keydown)': 'press($event)'}})
export class A2uiPanZoom {
  readonly viewport = input.required<Viewport>({alias: 'a2uiPanZoom'});
  readonly moved = output<MapView>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  /** d3-zoom keeps its transform relative to this. */
  private readonly world = new Viewport({lat: 0, lng: 0, zoom: 0}, {width: 0, height: 0});
  private isFollowing = false;

  private readonly gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([2 ** zoomRange.min, 2 ** zoomRange.max])
    .duration(0)
    .clickDistance(4)
    .filter((event: MouseEvent) => this.accepts(event))
    .on('zoom', ({transform}: D3ZoomEvent<HTMLElement, unknown>) => {
      if (!this.isFollowing) this.moved.emit(this.viewOf(transform));
    });

  constructor() {
    afterNextRender(() => select(this.host).call(this.gestures));
    afterRenderEffect(() => this.follow(this.viewport()));
  }

  protected press(event: KeyboardEvent): void {
    const view = keyCommands[event.key]?.(this.viewport());
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.moved.emit(view);
  }

  /** The wheel scrolls the page until the user has taken up the map. */
  private accepts(event: MouseEvent): boolean {
    // d3-zoom throws on the events of testing tools that leave out the view.
    if (event.type !== 'wheel') return !!event.view && !event.button && !event.ctrlKey;
    return event.ctrlKey || event.metaKey || this.host.matches(':focus-within');
  }

  private follow({view, size}: Viewport): void {
    const scale = 2 ** view.zoom;
    const {x, y} = this.world.pointOf(view);
    const transform = zoomIdentity.translate(size.width / 2, size.height / 2).scale(scale);
    this.isFollowing = true;
    select(this.host).call(this.gestures.transform, transform.translate(-x, -y));
    this.isFollowing = false;
  }

  private viewOf(transform: ZoomTransform): MapView {
    const {view, size} = this.viewport();
    const [x, y] = transform.invert([size.width / 2, size.height / 2]);
    // A drag keeps the exact zoom, which the logarithm would round.
    const level = transform.k === 2 ** view.zoom ? view.zoom : Math.log2(transform.k);
    return viewOf(this.world.placeAt({x, y}), level);
  }
}
