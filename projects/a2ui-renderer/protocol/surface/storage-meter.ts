import {sizeOf} from '../data/size';
import type {A2uiLimits} from '../limits';
import {overLimit} from '../problem';
import type {SurfaceModel} from './surface-model';

/**
 * Bounds what many messages add up to. It counts what arrives, and measures what is really held
 * only when that count nears the limit, so that updates in place cost nothing.
 */
export class StorageMeter {
  private readonly sizes = new WeakMap<SurfaceModel, number>();
  private measured = 0;
  private arrived = 0;

  constructor(
    private readonly surfaces: ReadonlyMap<string, SurfaceModel>,
    private readonly limits: A2uiLimits,
  ) {}

  /** Notes something that may have been stored. */
  add(size: number): void {
    this.arrived += size;
  }

  /** Notes a message that is about to be stored, or throws if it does not fit. */
  admit(size: number): void {
    const {storedSize} = this.limits;
    const arrived = this.arrived + size;
    if (this.measured + arrived > storedSize && arrived > storedSize / 8) this.measure();
    this.add(size);
    if (this.measured + size > storedSize) {
      const what = 'The surfaces hold too much';
      throw overLimit(what, this.limits, 'storedSize');
    }
  }

  remove(surface: SurfaceModel): void {
    this.measured -= this.sizes.get(surface) ?? 0;
  }

  private measure(): void {
    this.measured = this.arrived = 0;
    for (const surface of this.surfaces.values()) {
      let size = sizeOf(surface.data.root) + sizeOf(surface.styles);
      for (const {source} of surface.graph.all()) size += sizeOf(source);
      this.sizes.set(surface, size);
      this.measured += size;
    }
  }
}
