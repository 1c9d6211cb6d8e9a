// Name no export here. In a build from source, esbuild would then put all that the app uses of these
// lists in its first chunk, even what only a lazy page uses.
export * from './core-api';
export * from './agent-api';
export * from './private-api';
