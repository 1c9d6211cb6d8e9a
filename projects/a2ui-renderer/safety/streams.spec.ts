import {ApplicationRef, ErrorHandler} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {provideA2ui, withCatalog, withLimits} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {checkStreams} from './test-support/check-streams';

declare const __karma__: {config: {fuzz: {runs: number; seed: number}}};

const {runs, seed} = __karma__.config.fuzz;
const runsPerSpec = 250;

describe('generated and damaged streams', () => {
  for (let done = 0; done < runs; done += runsPerSpec) {
    it(`throw nothing, change no prototype, load nothing and restore: seed ${seed + done}`, async () => {
      spyOn(console, 'warn');
      TestBed.configureTestingModule({
        providers: [
          provideA2ui(withCatalog(materialCatalog), withLimits({nodes: 200})),
          {provide: ErrorHandler, useValue: {handleError: fail}},
        ],
      });
      const app = TestBed.inject(ApplicationRef);
      const {failure} = await checkStreams(app, seed + done, Math.min(runsPerSpec, runs - done));
      expect(failure)
        .withContext(failure ?? '')
        .toBeUndefined();
    }, 600_000);
  }
});
