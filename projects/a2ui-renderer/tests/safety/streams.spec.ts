import {ApplicationRef, ErrorHandler} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import {MATERIAL_ANIMATIONS} from '@angular/material/core';
import {provideA2ui, withCatalog, withLimits} from 'a2ui-renderer';
import {materialCatalog} from 'a2ui-renderer/material';
import {checkStreams} from './test-support/check-streams';

declare const __karma__: {config: {fuzz: {runs: number; seed: number}}};

const {runs, seed} = __karma__.config.fuzz;
const runsPerSpec = 250;
/** Every other spec has limits that these small streams can exceed. */
const tight = {nodes: 12, steps: 2, shownSize: 1500};

describe('generated and damaged streams', () => {
  for (let done = 0; done < runs; done += runsPerSpec) {
    it(`throw nothing, change no prototype, load nothing and restore: seed ${seed + done}`, async () => {
      spyOn(console, 'warn');
      const limits = {nodes: 200, ...((done / runsPerSpec) % 2 && tight)};
      TestBed.configureTestingModule({
        providers: [
          provideA2ui(withCatalog(materialCatalog), withLimits(limits)),
          // A tab's content would come only as it starts to slide in.
          {provide: MATERIAL_ANIMATIONS, useValue: {animationsDisabled: true}},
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
