import {existsSync, readdirSync} from 'node:fs';

/** Where `npm run build` leaves the library. */
export const packageFolder = 'dist/a2ui-renderer';

/** Where the library's sources are. */
export const libraryFolder = 'projects/a2ui-renderer';

const languages = readdirSync(`${libraryFolder}/languages`).map(name => `languages/${name}`);

/** The folder of each entry point. The primary one is `src`. */
export const entryPoints: readonly string[] = [
  ...readdirSync(libraryFolder),
  ...languages,
  'protocol/express',
].filter(name => existsSync(`${libraryFolder}/${name}/public-api.ts`));

/** The name that ng-packagr gives to an entry point's files. */
export function flatName(entryPoint: string): string {
  return entryPoint === 'src' ? 'a2ui-renderer' : `a2ui-renderer-${entryPoint.replace('/', '-')}`;
}
