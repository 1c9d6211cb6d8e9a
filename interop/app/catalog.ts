import {ChangeDetectionStrategy, Component, input} from '@angular/core';
import {defineCatalog, defineComponent, prop} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';

@Component({
  selector: 'shop-stock-level',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `{{ count() }} in stock`,
})
class StockLevel {
  readonly count = input(0);
}

export const shopCatalog = defineCatalog({
  id: 'urn:shop:v1',
  extends: materialCatalog,
  components: [
    defineComponent({
      name: 'StockLevel',
      description: 'Shows how many are left on the shelf.',
      props: {count: prop.value({type: 'number', default: 0})},
      component: StockLevel,
    }),
  ],
});
