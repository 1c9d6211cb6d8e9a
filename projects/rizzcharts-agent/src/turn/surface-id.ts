import {randomBytes} from 'node:crypto';

/** An id that no other surface has, in any conversation or on any replica. */
export function newSurfaceId(name: string): string {
  return `${name.slice(0, 40)}-${randomBytes(6).toString('hex')}`;
}

/** Whether `newSurfaceId` made an id. */
export function isSurfaceId(id: string): boolean {
  return /-[\da-f]{12}$/.test(id);
}
