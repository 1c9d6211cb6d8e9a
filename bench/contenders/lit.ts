import {A2uiSurface, basicCatalog} from '@a2ui/lit/v0_9';
import {MessageProcessor} from '@a2ui/web_core/v0_9';
import {enter} from './contender';

// No Markdown renderer is provided, which is its fastest set-up.
const processor = new MessageProcessor([basicCatalog]);
processor.onSurfaceCreated(surface => {
  document.querySelector('app-root')!.append(Object.assign(new A2uiSurface(), {surface}));
});
processor.onSurfaceDeleted(() => document.querySelector('app-root')!.replaceChildren());
enter({
  version: 'v0.9',
  catalogId: basicCatalog.id,
  send: messages => processor.processMessages(messages),
});
