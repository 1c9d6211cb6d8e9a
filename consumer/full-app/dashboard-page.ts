import {ChangeDetectionStrategy, Component, inject} from '@angular/core';
import {A2uiSurface, A2uiSurfaceService} from 'a2ui-renderer';
import {a2aTransport} from 'a2ui-renderer/a2a';
import {A2uiChat, A2uiConversation} from 'a2ui-renderer/chat';
import {dashboardCatalog, encodeSurface, type JsonObject} from 'a2ui-renderer/protocol';

const sales = [
  {label: 'Tea', value: 30},
  {label: 'Cake', value: 12},
];

const components: JsonObject[] = [
  {id: 'root', component: 'Column', children: ['pie', 'bars', 'map', 'table']},
  {id: 'pie', component: 'Chart', type: 'doughnut', title: 'Shares', chartData: sales},
  {id: 'bars', component: 'Chart', type: 'bar', title: 'Sales', chartData: sales},
  {
    id: 'map',
    component: 'GoogleMap',
    center: {lat: 34, lng: -118},
    zoom: 7,
    pins: [{lat: 34, lng: -118, name: 'Downtown'}],
  },
  {id: 'table', component: 'Table', rows: sales},
];

/** A chat that nobody has used yet. */
@Component({
  selector: 'app-idle-chat',
  imports: [A2uiChat],
  providers: [A2uiSurfaceService, A2uiConversation],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<a2ui-chat />`,
})
export class IdleChat {
  constructor() {
    inject(A2uiConversation).connect(a2aTransport({url: '/agent'}));
  }
}

/** Uses each entry point that has optional peers. */
@Component({
  selector: 'app-dashboard-page',
  imports: [A2uiSurface, IdleChat],
  providers: [A2uiSurfaceService],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (surface of ui.surfaces(); track surface.key) {
      <a2ui-surface [surface]="surface" />
    }
    <app-idle-chat />
  `,
})
export class DashboardPage {
  protected readonly ui = inject(A2uiSurfaceService);

  constructor() {
    this.ui.errors$.subscribe(error => console.error(error.message));
    this.ui.process(
      encodeSurface({surfaceId: 'sales', catalog: dashboardCatalog, components}, 'v0.9'),
    );
  }
}
