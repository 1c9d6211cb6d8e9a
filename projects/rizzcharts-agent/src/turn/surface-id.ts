import {randomBytes} from 'node:crypto';

/** An id that no other surface has, in any conversation or on any replica. */
export function newSurfaceId(name: string): string {
  return `${name.slice(0, 40)}-${randomBytes(6).toString('hex')}`;
}

/** The name that an id was made from, if `newSurfaceId` made it. */
export function nameIn(surfaceId: string): string | undefined {
  return /^(.*)-[\da-f]{12}$/.exec(surfaceId)?.[1];
}
