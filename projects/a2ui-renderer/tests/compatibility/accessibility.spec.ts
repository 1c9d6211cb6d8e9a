import {Component, createComponent, EnvironmentInjector, ViewEncapsulation} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {MatTabHarness} from '@angular/material/tabs/testing';
import {A2uiButtonHarness, renderSurface} from 'a2ui-renderer/testing';
import {violationsIn, wcag} from '../test-support/axe';
import {officialExamples} from '../test-support/official';

@Component({
  template: '',
  styleUrl: './test-support/page-theme.scss',
  encapsulation: ViewEncapsulation.None,
})
class PageTheme {}

for (const [scheme, background] of [
  ['light', 'rgb(250, 249, 253)'],
  ['dark', 'rgb(18, 19, 22)'],
]) {
  describe(`in a ${scheme} theme, axe finds no fault in the official example`, () => {
    beforeEach(() => document.documentElement.classList.add(scheme));
    afterEach(() => document.documentElement.classList.remove(scheme));

    for (const version of ['v0.9', 'v1.0'] as const) {
      for (const [name, messages] of officialExamples(version)) {
        it(`${version} ${name}, with each tab and dialog opened`, async () => {
          const {element, loader} = await renderSurface(messages);
          const theme = createComponent(PageTheme, {
            environmentInjector: TestBed.inject(EnvironmentInjector),
          });
          expect(getComputedStyle(document.body).backgroundColor).toBe(background);
          const found = await violationsIn(element, wcag);

          for (const tab of (await loader.getAllHarnesses(MatTabHarness)).slice(1)) {
            await tab.select();
            found.push(...(await violationsIn(element, wcag)));
          }
          const trigger = A2uiButtonHarness.with({ancestor: 'a2ui-modal'});
          for (const button of await loader.getAllHarnesses(trigger)) {
            await button.click();
            found.push(...(await violationsIn(document.querySelector('[role=dialog]')!, wcag)));
          }
          theme.destroy();
          expect(found).toEqual([]);
        });
      }
    }
  });
}
