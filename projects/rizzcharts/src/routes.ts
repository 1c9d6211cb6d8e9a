import {inject} from '@angular/core';
import {BaseRouteReuseStrategy, type ActivatedRouteSnapshot, type Routes} from '@angular/router';
import {ConversationPage} from './conversations/conversation-page';
import {LastPlace} from './shell/last-place';
import {createId} from './storage/create-id';

/** The app's pages. The bare address leads to where the user last was. */
export const routes: Routes = [
  {path: '', pathMatch: 'full', redirectTo: () => inject(LastPlace).url()},
  {path: 'c/:id', component: ConversationPage},
  {path: 'board', loadComponent: () => import('./board/board-page').then(m => m.BoardPage)},
  {path: 'data', loadComponent: () => import('./data/data-page').then(m => m.DataPage)},
  {
    path: 'playground',
    loadComponent: () => import('./playground/playground-page').then(m => m.PlaygroundPage),
  },
  {path: '**', redirectTo: () => `/c/${createId()}`},
];

/** Gives each conversation a page of its own, and so its own services. */
export class PagePerAddress extends BaseRouteReuseStrategy {
  override shouldReuseRoute(next: ActivatedRouteSnapshot, last: ActivatedRouteSnapshot): boolean {
    return super.shouldReuseRoute(next, last) && next.params['id'] === last.params['id'];
  }
}
