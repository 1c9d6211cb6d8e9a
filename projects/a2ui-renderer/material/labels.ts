import type {MatDatepickerIntl} from '@angular/material/datepicker';
import {defineLabels} from 'a2ui-renderer';

/** The built-in strings of the Material components. Replace any of them with `withLabels`. */
export const A2UI_MATERIAL_LABELS = defineLabels('material', {
  close: 'Close',
  dialog: 'Dialog',
  openDialog: 'Open dialog',
  tab: (position: number) => `Tab ${position}`,
  /** Names a control that shows only an icon. The name is empty for an agent's own path. */
  icon: (name: string) => name.replace(/[-_]|(?=[A-Z])/g, ' ').toLowerCase() || 'icon',
  loadImage: 'Load image',
  loadVideo: 'Load video',
  loadAudio: 'Load audio',
  imageUnavailable: 'Image unavailable',
  videoUnavailable: 'Video unavailable',
  audioUnavailable: 'Audio unavailable',

  // Names for inputs that the agent left unnamed.
  button: 'Continue',
  textField: 'Text',
  checkBox: 'Checkbox',
  choicePicker: 'Options',
  slider: 'Value',
  date: 'Date',
  time: 'Time',

  invalidValue: 'Check this value',
  patternMismatch: 'Use the requested format',
  unreadableNumber: (sample: string) => `Enter a number like ${sample}`,
  tooLow: (least: string) => `Choose ${least} or more`,
  tooHigh: (most: string) => `Choose ${most} or less`,
  /** Under a button whose action an invalid field holds back, where that field cannot be shown. */
  actionHeld: 'Correct the form first',
  openCalendar: 'Open calendar',
  /** The calendar's own strings. Those left out come from the app's `MatDatepickerIntl`. */
  calendar: {} as Partial<Omit<MatDatepickerIntl, 'changes'>>,
  openClock: 'Open clock',
  unreadableDate: (sample: string) => `Enter a date like ${sample}`,
  unreadableTime: (sample: string) => `Enter a time like ${sample}`,
  tooEarly: (earliest: string) => `Choose ${earliest} or later`,
  tooLate: (latest: string) => `Choose ${latest} or earlier`,
  filterOptions: 'Filter',
  noMatchingOptions: 'No matches',
  showMoreOptions: (count: number) => `Show more (${count} left)`,
  chooseUpTo: (count: number) => `Choose up to ${count}`,
  chosenOptions: (names: readonly string[], others: number) =>
    `Selected: ${names.join(', ')}${others ? ` and ${others} more` : ''}`,
});
