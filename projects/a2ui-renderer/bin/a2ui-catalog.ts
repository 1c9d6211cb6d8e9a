#!/usr/bin/env node
import {writeCatalog} from './write-catalog';

try {
  console.log(await writeCatalog(process.argv.slice(2)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
