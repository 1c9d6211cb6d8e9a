import {
  basicCatalog,
  basicComponents as basic,
  defineCatalog,
  implementComponent,
  type Catalog,
} from 'a2ui-renderer/protocol';
import {A2uiButton} from './button/button';
import {A2uiCard} from './card/card';
import {A2uiColumn} from './column/column';
import {A2uiDivider} from './divider/divider';
import {A2uiFrame} from './frame/frame';
import {A2uiList} from './list/list';
import {A2uiRow} from './row/row';
import {A2uiText} from './text/text';

/**
 * The standard catalog of every protocol version, drawn with Angular Material. What most surfaces
 * are made of comes with it; the other components load when first shown.
 *
 * ```ts
 * bootstrapApplication(App, {providers: [provideA2ui(withCatalog(materialCatalog))]});
 * ```
 */
export const materialCatalog: Catalog = defineCatalog({
  ...basicCatalog,
  functions: [...basicCatalog.functions.values()],
  frame: A2uiFrame,
  components: [
    implementComponent(basic.Text, {component: A2uiText, neverThrows: true}),
    implementComponent(basic.Row, {component: A2uiRow, neverThrows: true}),
    implementComponent(basic.Column, {component: A2uiColumn, neverThrows: true}),
    implementComponent(basic.List, {component: A2uiList, neverThrows: true}),
    implementComponent(basic.Card, {component: A2uiCard, neverThrows: true}),
    implementComponent(basic.Divider, {component: A2uiDivider, neverThrows: true}),
    implementComponent(basic.Tabs, {
      load: () => import('./tabs/tabs').then(m => m.A2uiTabs),
    }),
    implementComponent(basic.Modal, {load: () => import('./modal/modal').then(m => m.A2uiModal)}),
    implementComponent(basic.Icon, {load: () => import('./icon/icon').then(m => m.A2uiIcon)}),
    implementComponent(basic.Image, {load: () => import('./image/image').then(m => m.A2uiImage)}),
    implementComponent(basic.Video, {load: () => import('./video/video').then(m => m.A2uiVideo)}),
    implementComponent(basic.AudioPlayer, {
      load: () => import('./audio-player/audio-player').then(m => m.A2uiAudioPlayer),
    }),
    implementComponent(basic.Button, {component: A2uiButton, neverThrows: true}),
    implementComponent(basic.TextField, {
      load: () => import('./text-field/text-field').then(m => m.A2uiTextField),
    }),
    implementComponent(basic.CheckBox, {
      load: () => import('./check-box/check-box').then(m => m.A2uiCheckBox),
    }),
    implementComponent(basic.DateTimeInput, {
      load: () => import('./date-time-input/date-time-input').then(m => m.A2uiDateTimeInput),
    }),
    implementComponent(basic.ChoicePicker, {
      load: () => import('./choice-picker/choice-picker').then(m => m.A2uiChoicePicker),
    }),
    implementComponent(basic.Slider, {
      load: () => import('./slider/slider').then(m => m.A2uiSlider),
    }),
  ],
});
