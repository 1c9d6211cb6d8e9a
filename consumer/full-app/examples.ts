/** The messages of each official example. The test fills this in, in its copy. */
export const examples: unknown[] = [];
