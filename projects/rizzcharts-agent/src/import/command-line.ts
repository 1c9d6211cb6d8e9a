import {parseArgs} from 'node:util';
import {choicesSchema} from './choices-schema';
import {quote} from './import-error';
import {sharedRoles, singleRoles, type ImportChoices, type Role} from './preview';
import {meaningsOf, simplify} from './words/headers';

const roles: readonly string[] = [...singleRoles, ...sharedRoles];

/** The text of `--help`. */
export const usage = `Usage: npm run import -- FILE [options]

Loads a CSV or .xlsx file into the database at DATABASE_URL, in place of the generated sales.
Each sale needs a date, and an amount or a quantity and a price. Where the file leaves a doubt,
nothing is imported, and the message names the option that settles it.

  --column ROLE=HEADER      Give a column that role, or give it to "none". Repeatable. The roles:
${roles.join(', ').replace(/(.{1,68})(?: |$)/g, `${' '.repeat(28)}$1\n`)}\
  --fill FIELD=NAME         The store, category or region of rows without one. Repeatable.
  --rows STATUS=WHAT        count, subtract or leave_out the rows with a status. Repeatable.
  --dates dmy|mdy|ymd       How to read 01/02/03
  --dates ydm|was_dmy|was_mdy     Restore dates that a spreadsheet has rewritten
  --decimal point|comma     How to read 1.234
  --currency CODE           The currency
  --unit cents|whole        Whether money is written in cents
  --encoding NAME           The encoding of a text file
  --sheet NAME              The sheet of a workbook
  --discounts subtract|included   Whether the discount is yet to be taken off the amount
  --amounts per_line|per_order    Whose amount the lines of an order repeat
  --leave-out-day DAY       Leave out the sales of a day, such as 2062-08-02. Repeatable.
  --skip-bad-rows           Leave out the rows that cannot be read
  --round                   Round each row to the cent
  --replace                 Take the place of earlier imports
  --separate                Add to an import of the same days that has other columns
  --preview                 Show how the file is read, and change nothing`;

export interface Command {
  readonly path: string;
  /** Pairs of a role and a header. */
  readonly columns: readonly (readonly [string, string])[];
  readonly choices: ImportChoices;
  readonly preview?: boolean;
}

/** Reads the command's arguments. Returns nothing if they ask for help. */
export function parseCommandLine(args: string[]): Command | undefined {
  const text = {type: 'string'} as const;
  const list = {type: 'string', multiple: true} as const;
  const flag = {type: 'boolean'} as const;
  const {values, positionals} = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...{column: list, fill: list, rows: list, 'leave-out-day': list},
      ...{dates: text, decimal: text, currency: text, encoding: text, sheet: text},
      ...{unit: text, discounts: text, amounts: text, 'skip-bad-rows': flag},
      ...{round: flag, replace: flag, separate: flag, preview: flag},
      help: {type: 'boolean', short: 'h'},
    },
  });
  const {help, preview, column, fill, rows, ...others} = values;
  const {'leave-out-day': leaveOutDays, 'skip-bad-rows': skipBadRows, ...named} = others;
  if (help) return undefined;
  if (positionals.length !== 1) throw new Error(`Name one file.\n\n${usage}`);
  const {data: choices, error} = choicesSchema.safeParse({
    ...named,
    leaveOutDays,
    skipBadRows,
    fill: Object.fromEntries(pairs(fill, /^(\w+)=(.+)$/, '--fill takes FIELD=NAME')),
    treatments: Object.fromEntries(pairs(rows, /^(.*)=(\w+)$/, '--rows takes STATUS=WHAT')),
  });
  if (error) throw new Error(`${error.issues[0].path.join(' ')}: ${error.issues[0].message}.`);
  const rolePair = new RegExp(`^(${roles.join('|')})=(.+)$`);
  const columns = pairs(column, rolePair, '--column takes ROLE=HEADER (see --help)');
  const twice = columns.find(([role, header]) =>
    columns.some(other => header !== 'none' && other[1] === header && other[0] !== role),
  );
  if (twice) throw new Error(`--column gives ${quote(twice[1])} two roles. A column has one.`);
  return {path: positionals[0], columns, choices, preview};
}

function pairs(given: readonly string[] = [], shape: RegExp, rule: string): [string, string][] {
  return given.map(pair => {
    const match = shape.exec(pair);
    if (!match) throw new Error(`${rule}, not ${quote(pair)}.`);
    return [match[1], match[2]];
  });
}

/** The roles that `--column` gives, however it spells the headers. */
export function rolesFor({columns}: Command, names: readonly string[]): Record<string, Role> {
  const ignored = names.filter(name =>
    meaningsOf(name).some(({role}) => columns.some(([r, h]) => r === role && h === 'none')),
  );
  const nameOf = (header: string): string =>
    names.find(name => name === header) ??
    names.find(name => simplify(name) === simplify(header)) ??
    header;
  return Object.fromEntries([
    ...ignored.map(name => [name, 'ignored']),
    ...columns.filter(([, header]) => header !== 'none').map(([role, h]) => [nameOf(h), role]),
  ]);
}
