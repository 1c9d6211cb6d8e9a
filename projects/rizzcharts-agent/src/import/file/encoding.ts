import {isAscii} from 'node:buffer';
import {createReadStream} from 'node:fs';
import {detectAll} from 'jschardet';
import {ImportError} from '../import-error';
import type {Question} from '../preview';

/** The encodings that Excel saves: the detector's names for them, and `TextDecoder`'s. */
const usual: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  cp932: 'shift_jis',
  'windows-1252': 'windows-1252',
};

const known: Record<string, string> = {
  ...usual,
  'windows-1250': 'windows-1250',
  'windows-1251': 'windows-1251',
  gb18030: 'gb18030',
  cp949: 'euc-kr',
};

/** Another language's encoding fits a lone "£" too, so it is offered only above this confidence. */
const worthOffering = 0.1;

/** A reading that nobody would pick: bytes that are no character, "｣5" for "£5", "Al痴" for "Al’s". */
const garbled = /[\x80-\x9f\ufffd\p{Co}]|^[^｢「]*｣|[a-z]痴/u;

/** The detector's answer. If the names can be read another way too, the user picks. */
export async function encodingOf(path: string): Promise<{encoding: string; questions: Question[]}> {
  const sample = await sampleOf(path);
  const matches = detectAll(sample, {detectEncodings: Object.keys(known), minimumThreshold: 0}).map(
    match => ({...match, name: match.encoding?.toLowerCase() ?? ''}),
  );
  const match = matches.find(({name, confidence}) => name in usual || confidence > worthOffering);
  const best = known[(match ?? matches[0]).name];
  if (!best) {
    throw new ImportError('not_a_table', 'The file is neither CSV text nor an .xlsx workbook.');
  }
  // The detector has one name for both byte orders.
  if (best === 'utf-16le' && sample[0] === 0xfe) return {encoding: 'utf-16be', questions: []};
  if (best.startsWith('utf')) return {encoding: best, questions: []};

  // Only as a stream does Node 20 decode Windows-1252's € and ’.
  const read = (name: string): string => new TextDecoder(name).decode(sample, {stream: true});
  // Of two encodings that read the sample alike, Excel's usual one stays.
  const names = new Map([best, 'shift_jis', 'windows-1252'].map(name => [read(name), name]));
  const options = optionsFor([...names].filter(([text]) => !garbled.test(text)));
  const encoding = options.at(0)?.name ?? best;
  const isClear = options.length === 1 && encoding === names.get(read(best));
  return {encoding, questions: isClear ? [] : [{code: 'encoding', options}]};
}

/** Shows each reading from the first word in which they differ. */
function optionsFor(texts: readonly [text: string, encoding: string][]): Question['options'] {
  const readings = texts.map(([text, name]) => ({name, words: text.split(' ')}));
  const differs = (word: string, at: number): boolean => readings.some(r => r.words[at] !== word);
  const from = Math.max(0, readings.at(0)?.words.findIndex(differs) ?? 0);
  return readings.map(({name, words}) => ({
    name,
    reading: words.slice(from).join(' ').slice(0, 40).trim(),
    choices: {encoding: name},
  }));
}

/** The first cells that are not ASCII, each once. Figures and repeats would drown a few names. */
async function sampleOf(path: string): Promise<Buffer> {
  const most = 200_000;
  let start: Buffer | undefined;
  let text = '';
  for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
    start ??= bytes;
    if (text || !isAscii(bytes)) text += bytes.toString('latin1');
    if (text.length > most) break;
  }
  // A bar may be half of a Shift_JIS character, and the last cell may end in the middle of one.
  const cells = text.split(/[,;\t\r\n]/).slice(0, text.length > most ? -1 : undefined);
  const names = [...new Set(cells)].filter(cell => /[\x80-\xff]/.test(cell));
  return names.length ? Buffer.from(`${names.join(' ')} `, 'latin1') : (start ?? Buffer.alloc(0));
}
