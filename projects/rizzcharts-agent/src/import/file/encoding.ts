import {isAscii} from 'node:buffer';
import {createReadStream} from 'node:fs';
import {chardet, detect} from 'jschardet';
import {ImportError} from '../import-error';
import type {Question} from '../preview';

/** The encodings that Excel saves: the detector's names for them, and `TextDecoder`'s. */
const encodings: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  cp932: 'shift_jis',
  'windows-1252': 'windows-1252',
};

/** Those of other languages. They fit a lone "Café" too, so they need some evidence. */
const others: Record<string, string> = {
  'windows-1250': 'windows-1250',
  'windows-1251': 'windows-1251',
  gb18030: 'gb18030',
  cp949: 'euc-kr',
};

/** What a decoder gives for bytes that are no character. */
const noCharacter = /[\x80-\x9f\ufffd\p{Co}]/u;

/** Shift_JIS reads a £ as a closing bracket. */
const strayBracket = /^[^｢「]*｣/;

/** The detector's answer. If it is unsure, and the names can be read another way, the user picks. */
export async function encodingOf(path: string): Promise<{encoding: string; questions: Question[]}> {
  const sample = await sampleOf(path);
  const all = {...encodings, ...others};
  const among = (names: object): ReturnType<typeof detect> =>
    detect(sample, {detectEncodings: Object.keys(names)});
  const ofAll = among(all);
  const found = ofAll.confidence > chardet.MINIMUM_THRESHOLD / 2 ? ofAll : among(encodings);
  const guess = all[found.encoding?.toLowerCase() ?? ''];
  if (!guess) {
    throw new ImportError('not_a_table', 'The file is neither CSV text nor an .xlsx workbook.');
  }
  // The detector has one name for both byte orders.
  if (guess === 'utf-16le' && sample[0] === 0xfe) return {encoding: 'utf-16be', questions: []};
  if (found.confidence >= chardet.MINIMUM_THRESHOLD || isAscii(sample)) {
    return {encoding: guess, questions: []};
  }

  // Only as a stream does Node 20 decode Windows-1252's € and ’.
  const read = (encoding: string): string =>
    new TextDecoder(encoding).decode(sample, {stream: true});
  const names = new Map([guess, 'shift_jis', 'windows-1252'].map(name => [read(name), name]));
  const readings = [...names]
    .filter(([text]) => !noCharacter.test(text) && !strayBracket.test(text))
    .map(([text, name]) => ({name, words: text.split(' ')}));
  const differs = (word: string, at: number): boolean => readings.some(r => r.words[at] !== word);
  const from = Math.max(0, readings.at(0)?.words.findIndex(differs) ?? 0);
  const options = readings.map(({name, words}) => ({
    name,
    reading: words.slice(from).join(' ').slice(0, 40).trim(),
    choices: {encoding: name},
  }));
  const encoding = options.at(0)?.name ?? guess;
  const isClear = options.length === 1 && encoding === names.get(read(guess));
  return {encoding, questions: isClear ? [] : [{code: 'encoding', options}]};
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
