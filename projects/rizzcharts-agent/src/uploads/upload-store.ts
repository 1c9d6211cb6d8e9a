import {createCipheriv, createDecipheriv, createHash, randomBytes} from 'node:crypto';
import {createWriteStream} from 'node:fs';
import {pipeline} from 'node:stream/promises';
import {createGunzip, createGzip} from 'node:zlib';
import type {Database} from '../data/schema';
import {Refused} from './refused';

const keptMs = 60 * 60_000;
const mostPerCaller = 3;
/** Small enough that writing one part never holds up another writer. */
const partBytes = 1 << 20;
const cipher = 'aes-256-ctr';
/** Each key encrypts one file, so the counter can always start at zero. */
const counter = Buffer.alloc(16);

/** An uploaded file. Only its sender keeps the key. */
export interface Upload {
  readonly id: string;
  readonly key: string;
}

/**
 * Keeps uploaded files in the database until they are imported, so that any replica can read them.
 * They are encrypted, since backups and logs would outlive the personal details in them.
 */
export class UploadStore {
  constructor(private readonly db: Database) {}

  /** Stores a file, and gives its key. Beyond a few, a caller's oldest upload makes room. */
  async add(caller: string, content: AsyncIterable<Buffer>): Promise<string> {
    const earlier = await this.db
      .selectFrom('uploads')
      .select('id')
      .where('caller', '=', caller)
      .orderBy('created_at', 'desc')
      .execute();
    for (const {id} of earlier.slice(mostPerCaller - 1)) await this.remove(id);

    const key = randomBytes(32).toString('hex');
    const id = idOf(key);
    await this.db.insertInto('uploads').values({id, caller, created_at: Date.now()}).execute();
    try {
      await pipeline(
        content,
        createGzip({level: 1}),
        createCipheriv(cipher, Buffer.from(key, 'hex'), counter),
        (chunks: AsyncIterable<Buffer>) => this.#addParts(id, chunks),
      );
    } catch (error) {
      await this.remove(id);
      throw error;
    }
    return key;
  }

  /** The caller's upload that a key belongs to. */
  async find(caller: string, key: string): Promise<Upload> {
    const found = await this.db
      .selectFrom('uploads')
      .select('id')
      .where(eb => eb.and({caller, id: idOf(key)}))
      .executeTakeFirst();
    if (found) return {id: found.id, key};
    throw new Refused({code: 'expired', message: 'The upload is no longer kept. Send it again.'});
  }

  /** Writes the file to a path. Gzip's checksum fails one that is deleted meanwhile. */
  copy({id, key}: Upload, path: string, signal: AbortSignal): Promise<void> {
    return pipeline(
      this.#parts(id),
      createDecipheriv(cipher, Buffer.from(key, 'hex'), counter),
      createGunzip({chunkSize: partBytes}),
      createWriteStream(path),
      {signal},
    );
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('uploads').where('id', '=', id).execute();
  }

  async removeExpired(): Promise<void> {
    await this.db
      .deleteFrom('uploads')
      .where('created_at', '<', Date.now() - keptMs)
      .execute();
  }

  async #addParts(upload: string, chunks: AsyncIterable<Buffer>): Promise<void> {
    let number = 0;
    for await (const bytes of inParts(chunks)) {
      await this.db.insertInto('upload_parts').values({upload, number: number++, bytes}).execute();
    }
  }

  async *#parts(upload: string): AsyncGenerator<Buffer> {
    for (let number = 0; ; number++) {
      const part = await this.db
        .selectFrom('upload_parts')
        .select('bytes')
        .where(eb => eb.and({upload, number}))
        .executeTakeFirst();
      if (!part) return;
      yield part.bytes;
    }
  }
}

function idOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

async function* inParts(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const part: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    part.push(chunk);
    bytes += chunk.length;
    if (bytes < partBytes) continue;
    yield Buffer.concat(part.splice(0));
    bytes = 0;
  }
  yield Buffer.concat(part);
}
