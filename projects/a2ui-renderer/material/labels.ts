import {defineLabels} from 'a2ui-renderer';

/** The built-in strings of the Material components. Replace any of them with `withLabels`. */
export const A2UI_MATERIAL_LABELS = defineLabels({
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
});
