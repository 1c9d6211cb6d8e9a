import {prop} from '../catalog/prop';
import {iconNames, iconNamesOfV08} from './icon-names';
import {standardDefinition} from './standard-definition';

const text = {type: 'string', default: ''} as const;
const url = prop.value(text, {required: true, description: 'An https or data URL.'});
const svgIcon = {
  type: 'object',
  properties: {svgPath: {type: 'string'}},
  required: ['svgPath'],
} as const;
const anyIcon = {
  anyOf: [
    {type: 'string', enum: iconNames},
    {...svgIcon, additionalProperties: false},
  ],
} as const;

export const Text = standardDefinition({
  name: 'Text',
  description: 'Shows text, which may use simple Markdown.',
  props: {
    text: prop.value(text, {required: true}),
    variant: prop.literal({
      type: 'string',
      enum: ['h1', 'h2', 'h3', 'h4', 'h5', 'caption', 'body'],
      default: 'body',
    }),
  },
  spellings: {
    'v0.8': {props: {variant: {name: 'usageHint'}}},
    'v1.0': {props: {variant: {schema: {type: 'string', enum: ['caption', 'body']}}}},
  },
});

export const Image = standardDefinition({
  name: 'Image',
  description: 'Shows an image.',
  props: {
    url,
    description: prop.value(text, {description: 'Says what the image shows.'}),
    fit: prop.literal({type: 'string', enum: ['contain', 'cover', 'fill', 'none', 'scaleDown']}),
    variant: prop.literal({
      type: 'string',
      enum: ['icon', 'avatar', 'smallFeature', 'mediumFeature', 'largeFeature', 'header'],
    }),
    accessibility: prop.accessibility(),
  },
  spellings: {
    'v0.8': {
      props: {
        description: {name: 'altText'},
        variant: {name: 'usageHint'},
        fit: {
          schema: {type: 'string', enum: ['contain', 'cover', 'fill', 'none', 'scale-down']},
          values: [['scale-down', 'scaleDown']],
        },
      },
    },
  },
});

export const Icon = standardDefinition({
  name: 'Icon',
  description: 'Shows an icon.',
  props: {
    // Any name passes, because hosts add icons of their own.
    name: prop.value({anyOf: [{type: 'string'}, svgIcon], default: ''}, {required: true}),
    accessibility: prop.accessibility(),
  },
  spellings: {
    'v0.8': {props: {name: {schema: {type: 'string', enum: iconNamesOfV08}}}},
    'v0.9': {props: {name: {schema: anyIcon}}},
    'v1.0': {props: {name: {schema: anyIcon}}},
  },
});

export const Video = standardDefinition({
  name: 'Video',
  description: 'Plays a video.',
  props: {
    url,
    posterUrl: prop.value(text, {description: 'An image to show until the video plays.'}),
    accessibility: prop.accessibility(),
  },
  spellings: {'v0.8': {props: {posterUrl: false}}, 'v0.9': {props: {posterUrl: false}}},
});

export const AudioPlayer = standardDefinition({
  name: 'AudioPlayer',
  description: 'Plays a recording.',
  props: {
    url,
    description: prop.value(text, {description: 'The title of the recording.'}),
    accessibility: prop.accessibility(),
  },
});
