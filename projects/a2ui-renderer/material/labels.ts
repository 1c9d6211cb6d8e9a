import {defineLabels} from 'a2ui-renderer';

/** The built-in strings of the Material components. Replace any of them with `withLabels`. */
export const A2UI_MATERIAL_LABELS = defineLabels({
  close: 'Close',
  dialog: 'Dialog',
  openDialog: 'Open dialog',
  tab: (position: number) => `Tab ${position}`,
  loadImage: 'Load image',
  loadVideo: 'Load video',
  loadAudio: 'Load audio',
  imageUnavailable: 'Image unavailable',
  videoUnavailable: 'Video unavailable',
  audioUnavailable: 'Audio unavailable',
});
