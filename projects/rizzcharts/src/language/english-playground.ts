import type {ExampleId} from '../playground/gallery/gallery';

/** The playground's own words, in English. */
export const playgroundEnglish = {
  title: 'Playground',
  example: 'Example',
  examples: {
    order: 'Order form',
    account: 'Checks and functions',
    product: 'Product page',
    shipments: 'Long list',
    charts: 'Charts',
    places: 'Map and table',
    modelOutput: 'Raw model output',
  } satisfies Record<ExampleId, string>,
  ownStream: 'Your own stream',
  version: 'Protocol version',
  source: 'Stream',
  sourceHint: 'Paste JSON, JSONL or a model’s raw output here, or drop a file.',
  openFile: 'Open a file',
  dropFile: 'Drop the file to open it',
  tooLarge: (megabytes: number) => `The playground opens streams of up to ${megabytes} MB.`,
  unreadableFile: (name: string) => `“${name}” could not be read.`,
  preview: 'Preview',
  previous: 'Previous message',
  next: 'Next message',
  messagesSent: 'Messages sent',
  position: (position: number, count: number) => `Message ${position} of ${count}`,
  color: 'Theme colour',
  resetColor: 'Reset the colour',
  rightToLeft: 'Right to left',
  noMessages: 'The stream has no A2UI messages.',
  noSurfaces: 'No surface is on show at this point of the stream.',
};
