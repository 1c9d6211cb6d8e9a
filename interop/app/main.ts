import {provideHttpClient, withInterceptors} from '@angular/common/http';
import {createCustomElement} from '@angular/elements';
import {createApplication} from '@angular/platform-browser';
import {provideA2ui, withCatalog, withTools} from 'a2ui-renderer';
import {shopCatalog} from './catalog';
import {refund, signIn} from './shop';
import {ShopAssistant} from './shop-assistant';

const {injector} = await createApplication({
  providers: [
    provideHttpClient(withInterceptors([signIn])),
    provideA2ui(withCatalog(shopCatalog), withTools(refund)),
  ],
});
customElements.define('shop-assistant', createCustomElement(ShopAssistant, {injector}));
