import {DEFAULT_CATALOG, MessageProcessor, Surface, provideA2UI, type Theme} from '@a2ui/angular';
import {ChangeDetectionStrategy, Component, inject, signal} from '@angular/core';
import {bootstrapApplication} from '@angular/platform-browser';
import {enter} from './contender';

@Component({
  selector: 'app-root',
  imports: [Surface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `@for (entry of surfaces(); track entry[0]) {
    <a2ui-surface [surfaceId]="entry[0]" [surface]="entry[1]" />
  }`,
})
class App {
  private readonly processor = inject(MessageProcessor);
  protected readonly surfaces = signal([...this.processor.getSurfaces()]);

  constructor() {
    enter({
      version: 'v0.8',
      send: messages => {
        this.processor.processMessages(messages);
        // The processor changes a surface in place, so its view needs a copy to notice.
        this.surfaces.set(
          [...this.processor.getSurfaces()].map(([id, surface]) => [id, {...surface}]),
        );
      },
    });
  }
}

// A theme without classes is its least work.
const field = {container: {}, element: {}, label: {}};
const components = {
  Button: {},
  Card: {},
  Column: {},
  List: {},
  Row: {},
  Text: {all: {}, h1: {}, h2: {}, h3: {}, h4: {}, h5: {}, caption: {}, body: {}},
  TextField: field,
  DateTimeInput: field,
};
const theme = {components, elements: {}, markdown: {}} as unknown as Theme;
void bootstrapApplication(App, {providers: [provideA2UI({catalog: DEFAULT_CATALOG, theme})]});
