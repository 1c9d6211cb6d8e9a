import {
  provideHttpClient,
  withFetch,
  withInterceptors,
  type HttpInterceptorFn,
} from '@angular/common/http';
import {ChangeDetectionStrategy, Component, inject} from '@angular/core';
import type {Route} from '@angular/router';
import {A2uiSurfaceService} from 'a2ui-renderer';
import {A2uiChat, A2uiConversation} from 'a2ui-renderer/chat';
import {httpClientFetch, httpTransport} from 'a2ui-renderer/transport';

const signIn: HttpInterceptorFn = (request, next) =>
  next(request.clone({setHeaders: {Authorization: 'Bearer shop-token'}}));

/** A chat whose agent wants the token that the app's interceptor adds. */
@Component({
  selector: 'app-assistant-page',
  imports: [A2uiChat],
  providers: [A2uiSurfaceService, A2uiConversation],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<a2ui-chat attachments style="height: 400px" />`,
})
class AssistantPage {
  constructor() {
    const agent = httpTransport({url: '/api/agent', load: false, fetch: httpClientFetch()});
    inject(A2uiConversation).connect(agent);
  }
}

export const assistantRoute: Route = {
  path: 'assistant',
  component: AssistantPage,
  providers: [provideHttpClient(withFetch(), withInterceptors([signIn]))],
};
