import {line, type Glyph} from 'a2ui-renderer/private';

/** What a message or a status means. */
export type Tone = 'info' | 'success' | 'warning' | 'error';

const circle = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Each tone has a shape too, for those who cannot tell the colours apart. */
export const toneGlyphs: Readonly<Record<Tone, Glyph>> = {
  info: line(`${circle}M12 11v5.5M12 7.7v.1`),
  success: line(`${circle}M8 12.3l2.8 2.8 5.2-5.6`),
  warning: line('M12 3.5 21.5 20h-19zM12 10v4.2M12 17v.1'),
  error: line('M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3zM12 7.5V13M12 16.3v.1'),
};
