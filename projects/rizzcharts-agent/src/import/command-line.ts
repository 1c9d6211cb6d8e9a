import {parseArgs} from 'node:util';
import {amountNotation} from './amounts';
import {FIELDS, FILLABLE, type Field} from './columns';
import type {Notation} from './convention';
import {dateNotation} from './dates';
import {ImportError, quote} from './import-error';
import type {ImportOptions} from './import-sales';

/** The text of `--help`. */
export const USAGE = `Usage: npm run import -- FILE.csv [options]

Loads sales into the database at DATABASE_URL, in place of the generated ones.
The file needs a date, an amount, a store and a category for each sale.

  --column FIELD=HEADER   Read a field from this column, or from "none". Repeatable.
                          ${FIELDS.slice(0, 9).join(', ')},
                          ${FIELDS.slice(9).join(', ')}
  --fill FIELD=NAME       The store, category or region of rows without one. Repeatable.
  --dates dmy|mdy|ymd     How to read 01/02/03, if the file does not show it
  --decimal point|comma   How to read 1.234, if the file does not show it
  --currency CODE         The currency, if the file does not show it (default USD)
  --encoding NAME         The file's encoding (default utf-8)
  --round                 Round fractions of a cent instead of refusing them
  --replace               Delete the sales of earlier imports`;

/** Reads the command's arguments. Returns nothing if they ask for help. */
export function parseCommandLine(
  args: string[],
): {path: string; options: ImportOptions} | undefined {
  const {values, positionals} = parseArgs({
    args,
    allowPositionals: true,
    options: {
      column: {type: 'string', multiple: true},
      fill: {type: 'string', multiple: true},
      dates: {type: 'string'},
      decimal: {type: 'string'},
      currency: {type: 'string'},
      encoding: {type: 'string'},
      round: {type: 'boolean'},
      replace: {type: 'boolean'},
      help: {type: 'boolean', short: 'h'},
    },
  });
  const {help, column = [], fill = [], dates, decimal, ...rest} = values;
  if (help) return undefined;
  if (positionals.length !== 1) throw new ImportError(`Name one file.\n\n${USAGE}`);
  const options = {
    ...rest,
    columns: byField(column, '--column takes FIELD=HEADER', FIELDS),
    fill: byField(fill, '--fill takes FIELD=NAME', FILLABLE),
    dates: wayOf(dateNotation, dates),
    decimal: wayOf(amountNotation, decimal),
  };
  return {path: positionals[0], options};
}

function byField(
  pairs: readonly string[],
  usage: string,
  fields: readonly Field[],
): Partial<Record<Field, string>> {
  return Object.fromEntries(
    pairs.map(pair => {
      const [, name, value] = /^(\w+)=(.+)$/.exec(pair) ?? [];
      const field = fields.find(known => known === name);
      if (field) return [field, value];
      throw new ImportError(`${usage}, not ${quote(pair)}. The fields are ${fields.join(', ')}.`);
    }),
  );
}

function wayOf<Way extends string>(
  {option, ways}: Notation<Way, unknown>,
  given: string | undefined,
): Way | undefined {
  const way = ways.find(known => known === given);
  if (given === undefined || way) return way;
  throw new ImportError(`${option} takes ${ways.join(' or ')}, not ${quote(given)}.`);
}
