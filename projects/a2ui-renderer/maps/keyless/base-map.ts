import {ChangeDetectionStrategy, Component, computed, inject, input} from '@angular/core';
import {geoPath} from 'd3-geo';
import {Viewport} from '../viewport';
import {Atlas, shapesIn, type Shape} from './atlas';
import type {LabelSpace} from './label-space';
import {placeNames} from './place-names';

/** The zoom from which each part of the atlas is worth loading. */
const fromZoom = {places: 2.5, states: 2.5, detailedWorld: 5, counties: 6};
const unitedStates = '840';
/** Outlines are clipped this far off screen, so that no clipped edge shows. */
const overhang = 8;

/** Land, borders and place names, as detailed as the zoom calls for. */
@Component({
  selector: 'a2ui-base-map',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './base-map.scss',
  template: `
    <svg aria-hidden="true">
      <path class="countries" [attr.d]="outlines().countries" />
      <path class="states" [attr.d]="outlines().states" />
      <path class="counties" [attr.d]="outlines().counties" />
      @for (name of names(); track name.place) {
        <circle [attr.cx]="name.x" [attr.cy]="name.y" r="2" />
        <text [class.major]="name.isMajor" [attr.x]="name.x" [attr.y]="name.baseline">
          {{ name.place.name }}
        </text>
      }
    </svg>
  `,
})
export class A2uiBaseMap {
  readonly viewport = input.required<Viewport>();
  /** What the pins and their labels have left free. */
  readonly space = input.required<LabelSpace>();

  private readonly atlas = inject(Atlas);

  protected readonly outlines = computed(() => {
    const {atlas} = this;
    const {view, size} = this.viewport();
    const bounds = this.viewport().bounds(overhang);
    const world = (view.zoom >= fromZoom.detailedWorld && atlas.detailedWorld()) || atlas.world();
    const countries = shapesIn(world ?? [], bounds);

    const showsStates =
      view.zoom >= fromZoom.states && countries.some(({id}) => id === unitedStates);
    const us = showsStates && view.zoom >= fromZoom.counties ? atlas.detailedUs() : undefined;
    const states = us?.states ?? (showsStates ? atlas.states() : undefined);

    const path = geoPath(
      new Viewport(view, size).projection.clipExtent([
        [-overhang, -overhang],
        [size.width + overhang, size.height + overhang],
      ]),
    ).digits(1);
    const draw = (shapes: readonly Shape[] = []): string =>
      shapesIn(shapes, bounds)
        .map(({polygon}) => path(polygon) ?? '')
        .join('');

    return {
      // The states have the finer coast.
      countries: draw(states ? countries.filter(({id}) => id !== unitedStates) : countries),
      states: draw(states),
      counties: draw(us?.counties),
    };
  });

  protected readonly names = computed(() => {
    const places = this.viewport().view.zoom >= fromZoom.places ? this.atlas.places() : undefined;
    return placeNames(places ?? [], this.viewport(), this.space().copy());
  });
}
