/** A protocol version, as far as catalogs differ: v0.9.1 has v0.9's components. */
export type A2uiVersion = 'v0.8' | 'v0.9' | 'v1.0';

/** A version as a surface's messages spell it. `v1.0` is the earlier spelling of `1.0`. */
export type A2uiWireVersion = 'v0.8' | 'v0.9' | 'v0.9.1' | 'v1.0' | '1.0';

/** Every version, oldest first. */
export const versions: readonly A2uiVersion[] = ['v0.8', 'v0.9', 'v1.0'];
