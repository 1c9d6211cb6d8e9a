import {onTestFinished} from 'vitest';
import {ScratchDatabase, type Engine} from './databases';

/** A scratch database that is removed when the current test ends. */
export async function scratchForTest(engine: Engine = 'SQLite') {
  const scratch = await ScratchDatabase.create(engine);
  onTestFinished(() => scratch.remove());
  return scratch;
}
