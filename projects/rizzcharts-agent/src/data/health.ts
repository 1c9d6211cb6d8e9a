import {randomBytes} from 'node:crypto';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Database} from './schema';

const patienceMs = 3000;
/** About what an answer stores. A nearly full disk may still take less. */
const fillingBytes = 12_000;

/** Gives a function that tells whether the database takes a write in time. */
export function healthCheck(db: Database): () => Promise<boolean> {
  // Anyone may ask, so those who ask at once share one write.
  let writing: Promise<boolean> | undefined;
  return () => {
    writing ??= write(db)
      .then(
        () => true,
        () => false,
      )
      .finally(() => (writing = undefined));
    return Promise.race([writing, sleep(patienceMs, false, {ref: false})]);
  };
}

async function write(db: Database): Promise<void> {
  const filling = randomBytes(fillingBytes).toString('base64');
  await db
    .insertInto('health')
    .values({id: 1, filling})
    .onConflict(conflict => conflict.column('id').doUpdateSet({filling}))
    .execute();
}
