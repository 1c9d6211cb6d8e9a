import {base64url} from 'jose';

/** The SHA-256 digest of a text. */
export async function sha256(text: string): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
}

/** The digest in base64url, by which AP2 refers to a checkout or a mandate. */
export async function hashOf(text: string): Promise<string> {
  return base64url.encode(await sha256(text));
}
