// `npm run api`: writes the public API of each built entry point to api/, for review.
import {Extractor, ExtractorConfig, ExtractorLogLevel} from '@microsoft/api-extractor';
import {cpSync, mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {keepCurrent} from '../committed-file';
import {entryPoints, flatName, packageFolder} from './entry-points';

// Seen from a package of its own, the other entry points are imports and not part of the report.
const workFolder = resolve('dist/api');
rmSync(workFolder, {recursive: true, force: true});
for (const path of ['package.json', 'types']) {
  cpSync(`${packageFolder}/${path}`, `${workFolder}/node_modules/a2ui-renderer/${path}`, {
    recursive: true,
  });
}
writeFileSync(`${workFolder}/package.json`, JSON.stringify({name: 'a2ui-renderer'}));
mkdirSync('api', {recursive: true});

for (const name of entryPoints
  .filter(name => name !== 'private' && name !== 'field')
  .map(flatName)) {
  const report = reportOn(name);
  keepCurrent(`api/${name}.api.md`, report, 'npm run build && npm run api');

  for (const [, declaration] of report.matchAll(/\(undocumented\)\n(export .*)/g)) {
    console.error(`${name} has an export without a sentence: ${declaration}`);
    process.exitCode = 1;
  }
}

function reportOn(name: string): string {
  const declarations = readFileSync(`${packageFolder}/types/${name}.d.ts`, 'utf8');
  const publicDeclarations = declarations.replace(/^export (type )?\{.*/gm, list =>
    list.replace(/(\w+ as )?ɵ\w+,? /g, ''),
  );
  const entryFile = `${workFolder}/${name}.d.ts`;
  // Protected members serve templates: no class here is meant to be extended.
  writeFileSync(
    entryFile,
    publicDeclarations.replace(/^ {4}protected .*\n( {4}[ })\]].*\n)*/gm, ''),
  );

  const report = extract(entryFile, name)
    .replace(
      /^## API Report File for .*/,
      `## ${name.replace(/(renderer|languages|protocol)-/g, '$1/')}`,
    )
    .replace(/^ +(\/\/ \(undocumented\)|static ɵ(fac|prov):.*)\n/gm, '')
    // The order of an inferred union depends on which files a cached build compiled.
    .replace(/"[^"\n]*"( \| "[^"\n]*")+/g, union => union.split(' | ').sort().join(' | '));
  return publicDeclarations === declarations
    ? report
    : `${report}\nExports whose names start with \`ɵ\` are internal, and are left out.\n`;
}

function extract(entryFile: string, name: string): string {
  const ignored = {logLevel: ExtractorLogLevel.None};
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: `${workFolder}/package.json`,
    configObject: {
      projectFolder: workFolder,
      mainEntryPointFilePath: entryFile,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {module: 'preserve', target: 'ES2022', skipLibCheck: true, types: []},
          files: [entryFile],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: workFolder,
        reportTempFolder: `${workFolder}/temp`,
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: {default: ignored},
        tsdocMessageReporting: {default: ignored},
      },
    },
  });
  const {succeeded} = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: message => void (message.handled = message.logLevel !== 'error'),
  });
  if (!succeeded) throw new Error(`API Extractor could not read ${name}.`);
  return readFileSync(`${workFolder}/${name}.api.md`, 'utf8');
}
