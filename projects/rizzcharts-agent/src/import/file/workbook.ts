// The libraries that stream .xlsx garble Japanese, or misread dates. The others need ten times the
// unzipped size in memory. So this reads the few elements that hold values, with an XML parser.
import {createWriteStream} from 'node:fs';
import {readFile, rename, writeFile} from 'node:fs/promises';
import {join, posix} from 'node:path';
import {pipeline} from 'node:stream/promises';
import {StringDecoder} from 'node:string_decoder';
import {crc32} from 'node:zlib';
import {Parser} from 'htmlparser2';
import yauzl from 'yauzl';
import {ImportError} from '../import-error';
import {importLimits} from '../preview';
import {detached} from '../reading/column';
import type {Merge} from './merged-cells';
import {numberFormat, type NumberFormat} from './number-format';
import {isTrue, SheetWriter, type Attributes, type Book} from './sheet-writer';

/** A sheet that has been written as a CSV file. */
export interface Sheet extends Pick<SheetWriter, 'width' | 'uncalculated'> {
  readonly name: string;
  readonly path: string;
  readonly hidden: boolean;
  readonly merges: readonly Merge[];
}

/** Where a sheet is in the zip. */
interface Part extends Pick<Sheet, 'name' | 'hidden'> {
  readonly target: string;
}

interface Listener {
  open?(name: string, attributes: Attributes): void;
  /** With the values and texts in the element, if it is a cell, a formula or a shared string. */
  close?(name: string, text: string): void;
}

/** More than an import keeps of a cell. */
const longestText = 1000;

/** Writes each sheet into the folder, unless an earlier call has. */
export async function unpackWorkbook(
  file: string,
  folder: string,
  byteLimit: number,
): Promise<Sheet[]> {
  const index = join(folder, 'workbook.json');
  const unpacked = await readFile(index, 'utf8').catch(() => undefined);
  if (unpacked) return JSON.parse(unpacked);

  const zip = await yauzl.openPromise(file, {autoClose: false}).catch(refuse);
  const sheets = await unpack(zip, folder, byteLimit)
    .catch(refuse)
    .finally(() => zip.close());
  await writeFile(`${index}.part`, JSON.stringify(sheets));
  await rename(`${index}.part`, index);
  return sheets;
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

async function unpack(zip: yauzl.ZipFile, folder: string, byteLimit: number): Promise<Sheet[]> {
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
    return checkedText(entry, await zip.openReadStreamPromise(entry));
  };

  const {parts, ...book} = await readBook(open);
  const sheets: Sheet[] = [];
  let written = 0;
  for (const {name, hidden, target} of parts) {
    const path = join(folder, `sheet-${sheets.length}.csv`);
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
    const {width, uncalculated, merges} = writer;
    sheets.push({name, path, hidden, width, uncalculated, merges});
  }
  return sheets;
}

/** yauzl leaves the checksum to its caller, and damaged bytes often still unzip. */
async function* checkedText(
  entry: yauzl.Entry,
  stream: AsyncIterable<Buffer>,
): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let sum = 0;
  for await (const bytes of stream) {
    sum = crc32(bytes, sum);
    yield decoder.write(bytes);
  }
  if (sum !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
}

type OpenPart = (target: string) => Promise<AsyncIterable<string>>;

/** Reads all but the sheets. */
async function readBook(open: OpenPart): Promise<Book & {parts: Part[]}> {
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

  const parts: Part[] = [];
  let from1904 = false;
  let needsCalculation = false;
  await read('workbook.xml', {
    open(element, {name = '', state = 'visible', date1904, fullCalcOnLoad, ...others}) {
      if (element === 'workbookPr') from1904 ||= isTrue(date1904);
      if (element === 'calcPr') needsCalculation = isTrue(fullCalcOnLoad);
      const target = sheetTargets.get(Object.entries(others).find(([k]) => k.endsWith(':id'))?.[1]);
      if (element === 'sheet' && target) parts.push({name, hidden: state !== 'visible', target});
    },
  });

  const codes = new Map<string, string>();
  const formats: NumberFormat[] = [];
  let list = '';
  await read(targets.get('styles'), {
    open(element, {numFmtId = '0', formatCode = ''}) {
      if (/^(numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(element)) list = element;
      if (list === 'numFmts' && element === 'numFmt')
        codes.set(numFmtId, formatCode.slice(0, longestText));
      if (list === 'cellXfs' && element === 'xf') {
        formats.push(numberFormat(+numFmtId, codes.get(numFmtId)));
      }
    },
  });

  const strings: string[] = [];
  await read(targets.get('sharedStrings'), {
    close: (element, text) => element === 'si' && strings.push(detached(text)),
  });
  return {parts, strings, formats, from1904, needsCalculation};
}

function xmlParser(listener: Listener): Parser {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  let inValue = false;
  // Japanese Excel keeps the pronunciation of a name beside it.
  let inPronunciation = false;
  const note = (name: string, opens: boolean): void => {
    if (name === 'rPh') inPronunciation = opens;
    inValue = opens && !inPronunciation && (name === 'v' || name === 't' || name === 'f');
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
        if (name === 'f') text = '';
      },
    },
    {xmlMode: true},
  );
}
