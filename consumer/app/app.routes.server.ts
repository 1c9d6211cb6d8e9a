import {RenderMode, type ServerRoute} from '@angular/ssr';

export const serverRoutes: ServerRoute[] = [
  {path: 'order/client', renderMode: RenderMode.Client},
  {path: '**', renderMode: RenderMode.Server},
];
