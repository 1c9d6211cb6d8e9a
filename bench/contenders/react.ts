import {A2uiSurface, basicCatalog} from '@a2ui/react/v0_9';
import {MessageProcessor} from '@a2ui/web_core/v0_9';
import {createElement} from 'react';
import {createRoot} from 'react-dom/client';
import {enter} from './contender';

// No Markdown renderer is provided, which is its fastest set-up.
const root = createRoot(document.querySelector('app-root')!);
const processor = new MessageProcessor([basicCatalog]);
processor.onSurfaceCreated(surface => root.render(createElement(A2uiSurface, {surface})));
processor.onSurfaceDeleted(() => root.render(null));
enter({
  version: 'v0.9',
  catalogId: basicCatalog.id,
  send: messages => processor.processMessages(messages),
});
