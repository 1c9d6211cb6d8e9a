// The libraries that stream .xlsx garble Japanese, or misread dates. The others need ten times the
// unzipped size in memory. So this reads the few elements that hold values, with an XML parser.
import {createWriteStream} from 'node:fs';
import {readFile, rename, writeFile} from 'node:fs/promises';
import {join, posix} from 'node:path';
import {pipeline} from 'node:stream/promises';
import {Parser} from 'htmlparser2';
import yauzl from 'yauzl';
import {ImportError} from '../import-error';
import {importLimits} from '../preview';
import {detached} from '../reading/column';
import {isDateFormat, SheetWriter, type Attributes, type Book} from './sheet-writer';

/** A workbook whose sheets have been written as CSV files. */
export interface Workbook {
  readonly sheets: readonly {
    readonly name: string;
    readonly path: string;
    readonly width: number;
  }[];
  /** The currency signs in its number formats, which the cells' values lack. */
  readonly signs: readonly string[];
}

interface Listener {
  open?(name: string, attributes: Attributes): void;
  /** With the values and texts in the element, if it is a cell or a shared string. */
  close?(name: string, text: string): void;
}

/** More than an import keeps of a cell. */
const longestText = 1000;

/** Writes each sheet into the folder, unless an earlier call has. */
export async function unpackWorkbook(
  file: string,
  folder: string,
  byteLimit: number,
): Promise<Workbook> {
  const index = join(folder, 'workbook.json');
  const unpacked = await readFile(index, 'utf8').catch(() => undefined);
  if (unpacked) return JSON.parse(unpacked);

  const zip = await yauzl.openPromise(file, {autoClose: false}).catch(refuse);
  const workbook = await unpack(zip, folder, byteLimit)
    .catch(refuse)
    .finally(() => zip.close());
  await writeFile(`${index}.part`, JSON.stringify(workbook));
  await rename(`${index}.part`, index);
  return workbook;
}

function refuse(error: NodeJS.ErrnoException): never {
  if (error instanceof ImportError || error.syscall) throw error;
  throw new ImportError('not_a_table', `The file is no .xlsx workbook (${error.message}).`);
}

function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new ImportError(
    'too_large_unzipped',
    `The workbook is over ${limit / 1e6} MB once unzipped. Save its sales as CSV.`,
    {value: String(limit)},
  );
}

async function unpack(zip: yauzl.ZipFile, folder: string, byteLimit: number): Promise<Workbook> {
  const entries = new Map<string, yauzl.Entry>();
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    // Reading an entry fails as soon as it outgrows the size that it states.
    checkSize((bytes += entry.uncompressedSize), byteLimit);
    entries.set(entry.fileName.toLowerCase(), entry);
  }
  const open: OpenPart = async target => {
    const path = posix.resolve('/xl', target).slice(1).toLowerCase();
    const entry = entries.get(path);
    // Each is read once, so that the limit holds.
    if (!entry || !entries.delete(path)) throw new Error(`it lacks ${path}`);
    return (await zip.openReadStreamPromise(entry)).setEncoding('utf8');
  };

  const {parts, signs, ...book} = await readBook(open);
  const sheets = [];
  let written = 0;
  for (const {name, target} of parts) {
    const path: string = join(folder, `sheet-${sheets.length}.csv`);
    const writer = new SheetWriter(book);
    const parser = xmlParser(writer);
    await pipeline(async function* () {
      for await (const xml of await open(target)) {
        parser.write(xml);
        const lines = writer.take();
        checkSize((written += lines.length), importLimits.fileBytes);
        yield lines;
      }
    }, createWriteStream(path));
    if (!writer.isWhole) throw new Error(`${target} is cut off`);
    sheets.push({name, path, width: writer.width});
  }
  return {sheets, signs};
}

type OpenPart = (target: string) => Promise<AsyncIterable<string>>;

/** Reads all but the sheets. */
async function readBook(
  open: OpenPart,
): Promise<Book & {parts: {name: string; target: string}[]; signs: string[]}> {
  const read = async (target: string | undefined, listener: Listener): Promise<void> => {
    const parser = xmlParser(listener);
    for await (const xml of target ? await open(target) : []) parser.write(xml);
  };

  const sheetTargets = new Map<string | undefined, string | undefined>();
  const targets = new Map<string, string | undefined>();
  await read('_rels/workbook.xml.rels', {
    open(_, {Id, Type = '', Target}) {
      if (Type.endsWith('/worksheet')) sheetTargets.set(Id, Target);
      else targets.set(posix.basename(Type), Target);
    },
  });

  const parts: {name: string; target: string}[] = [];
  let from1904 = false;
  await read('workbook.xml', {
    open(element, {name = '', date1904, ...others}) {
      if (element === 'workbookPr') from1904 ||= date1904 === '1' || date1904 === 'true';
      const target = sheetTargets.get(Object.entries(others).find(([k]) => k.endsWith(':id'))?.[1]);
      if (element === 'sheet' && target) parts.push({name, target});
    },
  });

  const formats = new Map<string, string>();
  const dateStyles: boolean[] = [];
  let list = '';
  await read(targets.get('styles'), {
    open(element, {numFmtId = '0', formatCode = ''}) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(element)) list = element;
      if (list === 'numFmts' && element === 'numFmt') formats.set(numFmtId, formatCode);
      if (list === 'cellXfs' && element === 'xf') {
        dateStyles.push(isDateFormat(+numFmtId, formats.get(numFmtId)));
      }
    },
  });
  const signs = [...formats.values()].flatMap(
    format => format.replaceAll('[$', '').match(/\p{Sc}|円|\b[A-Z]{3}(?=[-\]"])/gu) ?? [],
  );

  const strings: string[] = [];
  await read(targets.get('sharedStrings'), {
    close: (element, text) => element === 'si' && strings.push(detached(text)),
  });
  return {parts, signs: [...new Set(signs)], strings, dateStyles, from1904};
}

function xmlParser(listener: Listener): Parser {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let inValue = false;
  // Japanese Excel keeps the pronunciation of a name beside it.
  let inPronunciation = false;
  const note = (name: string, opens: boolean): void => {
    if (name === 'rPh') inPronunciation = opens;
    inValue = opens && !inPronunciation && (name === 'v' || name === 't');
  };
  return new Parser(
    {
      onopentag(tag, attributes) {
        const name = local(tag);
        if (name === 'c' || name === 'si') text = '';
        note(name, true);
        listener.open?.(name, attributes);
      },
      ontext(part) {
        if (inValue && text.length < longestText) text += part.slice(0, longestText);
      },
      onclosetag(tag) {
        const name = local(tag);
        note(name, false);
        listener.close?.(name, text);
      },
    },
    {xmlMode: true},
  );
}
