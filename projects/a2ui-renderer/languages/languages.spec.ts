import {createEnvironmentInjector, EnvironmentInjector, runInInjectionContext} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {MatDatepickerIntl} from '@angular/material/datepicker';
import {
  A2UI_LABELS,
  defineLabels,
  missingLabels,
  provideA2ui,
  withLabels,
  withLanguage,
  type A2uiFeature,
  type A2uiLabels,
} from 'a2ui-renderer';
import {A2UI_PAYMENT_LABELS} from 'a2ui-renderer/ap2';
import {A2UI_BUSINESS_LABELS} from 'a2ui-renderer/business';
import {A2UI_CHART_LABELS} from 'a2ui-renderer/charts';
import {A2UI_CHAT_LABELS} from 'a2ui-renderer/chat';
import {A2UI_INSPECTOR_LABELS} from 'a2ui-renderer/inspector';
import {de} from 'a2ui-renderer/languages/de';
import {es} from 'a2ui-renderer/languages/es';
import {fr} from 'a2ui-renderer/languages/fr';
import {ja} from 'a2ui-renderer/languages/ja';
import {ko} from 'a2ui-renderer/languages/ko';
import {pt} from 'a2ui-renderer/languages/pt';
import {zh} from 'a2ui-renderer/languages/zh';
import {A2UI_MAP_LABELS} from 'a2ui-renderer/maps';
import {A2UI_MATERIAL_LABELS} from 'a2ui-renderer/material';
import {iconNames} from 'a2ui-renderer/protocol';
import {A2UI_TABLE_LABELS} from 'a2ui-renderer/table';
import {renderVisual} from '../private/test-support/render-visual';
import {defaultTransportLabels} from '../transport/transport-labels';

const sets: A2uiLabels<object>[] = [
  A2UI_LABELS,
  A2UI_MATERIAL_LABELS,
  A2UI_BUSINESS_LABELS,
  A2UI_CHAT_LABELS,
  A2UI_CHART_LABELS,
  A2UI_MAP_LABELS,
  A2UI_TABLE_LABELS,
  A2UI_INSPECTOR_LABELS,
  A2UI_PAYMENT_LABELS,
];

/** An injector like that of a route, below an app that is in English. */
function route(...features: A2uiFeature[]) {
  return createEnvironmentInjector([provideA2ui(...features)], TestBed.inject(EnvironmentInjector));
}

/** For each label that is a function, which of its arguments its text shows. */
function shownArguments(labels: object) {
  const entries = Object.entries(labels).filter(([, label]) => typeof label === 'function');
  return Object.fromEntries(
    entries.map(([key, label]) => {
      const marks = ['701', '702', '703'];
      const text: string = label(
        key === 'chosenOptions' ? [marks[0]] : marks[0],
        ...marks.slice(1),
      );
      return [key, marks.filter(mark => text.includes(mark))];
    }),
  );
}

for (const language of [ja, de, fr, es, pt, zh, ko]) {
  describe(`The language ${language.locale}`, () => {
    it('lacks no string, and says that a model wrote it', () => {
      const injector = route(withLanguage(language));
      const {calendar, icon} = injector.get(A2UI_MATERIAL_LABELS);
      const lacking = (all: object, some: object) => Object.keys(all).filter(key => !(key in some));

      expect(runInInjectionContext(injector, () => missingLabels(...sets))).toEqual([]);
      expect(lacking(defaultTransportLabels, language.transport!)).toEqual([]);
      expect(lacking(new MatDatepickerIntl(), calendar)).toEqual(['changes']);
      expect(iconNames.filter(name => icon(name) === name)).toEqual([]);
      expect(language.modelTranslated).toBe(true);
    });

    it('shows every value that the English shows', () => {
      const injector = route(withLanguage(language));

      for (const set of sets)
        expect(shownArguments(injector.get(set))).toEqual(shownArguments(TestBed.inject(set)));
      expect(shownArguments(language.transport!)).toEqual(shownArguments(defaultTransportLabels));
    });
  });
}

describe('withLanguage', () => {
  it('translates what a component shows, once that has loaded', async () => {
    const {element} = await renderVisual({component: 'Table', rows: {path: '/items'}}, [], {
      features: [withLanguage(de)],
    });

    expect(element.textContent).toContain('Keine Zeilen vorhanden');
  });

  it('has singulars and plurals', () => {
    const choices = [de, fr, es, pt].map(({labels}) => [1, 2].map(labels.material!.chooseUpTo!));

    expect(choices).toEqual([
      ['Wählen Sie höchstens 1 Option', 'Wählen Sie höchstens 2 Optionen'],
      ['Choisissez au plus 1 option', 'Choisissez au plus 2 options'],
      ['Elija hasta 1 opción', 'Elija hasta 2 opciones'],
      ['Escolha até 1 opção', 'Escolha até 2 opções'],
    ]);
  });

  it("lies under the app's own strings, in either order", () => {
    const own = withLabels(A2UI_MATERIAL_LABELS, {close: 'Zu', calendar: {nextMonthLabel: 'Vor'}});

    for (const injector of [route(own, withLanguage(de)), route(withLanguage(de), own)]) {
      const {close, date, calendar} = injector.get(A2UI_MATERIAL_LABELS);
      expect([close, date, calendar.nextMonthLabel, calendar.nextYearLabel]).toEqual([
        'Zu',
        'Datum',
        'Vor',
        'Nächstes Jahr',
      ]);
    }
    expect(TestBed.inject(A2UI_MATERIAL_LABELS).close).toBe('Close');
  });

  it("translates an app's set that is defined later, and tells what it lacks", () => {
    const injector = route(
      withLanguage({labels: {shop: {buy: 'Köp'}, core: {retry: 'Försök igen'}}}),
      withLabels(A2UI_LABELS, {unavailable: 'Kan inte visas.'}),
    );
    const shop = defineLabels('shop', {buy: 'Buy', sell: 'Sell'});

    expect(injector.get(shop)).toEqual({buy: 'Köp', sell: 'Sell'});
    expect(runInInjectionContext(injector, () => missingLabels(A2UI_LABELS, shop))).toEqual([
      'core.linkUnavailable',
      'shop.sell',
    ]);
  });
});
