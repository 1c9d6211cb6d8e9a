import {readDateTime} from 'a2ui-renderer/protocol';
import {digitsIn, lettersIn, Notation} from './notation';
import {isoTime} from './iso-parts';

/** Times of day: shown in the adapter's format, typed on a 12- or a 24-hour clock. */
export class TimeNotation extends Notation {
  readonly sample = '13:30';

  constructor() {
    super('timeInput');
  }

  parse(text: string): string | undefined {
    return readDateTime(text)?.time || this.parseClock(text);
  }

  protected toAdapter(iso: string): unknown {
    const [hours, minutes] = iso.split(':').map(Number);
    // No zone changes its clocks on this day, so it has every time.
    return this.adapter.setTime(this.adapter.createDate(2001, 0, 10), hours, minutes, 0);
  }

  fromAdapter(time: unknown): string {
    return isoTime(this.adapter.getHours(time), this.adapter.getMinutes(time)) ?? '';
  }

  private parseClock(text: string): string | undefined {
    const [, hours, minutes = 0] =
      /^(\d\d?)(?::?(\d\d)(?::\d\d)?)?$/.exec(digitsIn(text).join(':')) ?? [];
    if (!hours) return undefined;

    const letters = lettersIn(text);
    const [morning, evening] = ['01:00', '13:00'].map(time => lettersIn(this.format(time)));
    if (!letters || (letters === morning && letters === evening)) return isoTime(+hours, +minutes);
    if (+hours > 12) return undefined;
    if ([morning, 'am', 'a'].includes(letters)) return isoTime(+hours % 12, +minutes);
    if ([evening, 'pm', 'p'].includes(letters)) return isoTime((+hours % 12) + 12, +minutes);
    return undefined;
  }
}
