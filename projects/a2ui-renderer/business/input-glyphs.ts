import {line, lineGlyphs} from 'a2ui-renderer/private';

/** The icons of the business inputs. */
export const inputGlyphs = {
  close: lineGlyphs.close,
  search: lineGlyphs.search,
  calendar: lineGlyphs.calendar,
  upload: line('M12 15V4M7.5 8.5 12 4l4.5 4.5M5 15v4.5h14V15'),
  file: line('M6 3h8l4 4v14H6zM14 3v4h4'),
  image: lineGlyphs.image,
  retry: line('M19 12a7 7 0 1 1-2.3-5.2M17.5 3v4.5H13'),
};
