import {defineCatalog, type Catalog} from '../catalog/catalog';
import {basicFunctions} from './basic-functions';
import {AudioPlayer, Icon, Image, Text, Video} from './display-components';
import {Button, CheckBox, ChoicePicker, DateTimeInput, Slider, TextField} from './input-components';
import {Card, Column, Divider, List, Modal, Row, Tabs} from './layout-components';

/** The definitions of the 18 standard components, for `implementComponent`. */
export const basicComponents = {
  Text,
  Image,
  Icon,
  Video,
  AudioPlayer,
  Row,
  Column,
  List,
  Card,
  Tabs,
  Modal,
  Divider,
  Button,
  TextField,
  CheckBox,
  DateTimeInput,
  ChoicePicker,
  Slider,
};

const specification = 'https://a2ui.org/specification';

const idsInRepository = [
  'https://github.com/google/A2UI/blob/main',
  'https://raw.githubusercontent.com/google/A2UI/refs/heads/main',
].flatMap(base =>
  ['0.8', 'v0_8'].map(
    folder => `${base}/specification/${folder}/json/standard_catalog_definition.json`,
  ),
);

// Drafts of the specification were published on a2ui.dev.
const idsOnSite = [specification, 'https://a2ui.dev/specification'].flatMap(base =>
  [
    'v0_8/json/standard_catalog_definition.json',
    'v0_8/catalogs/minimal/minimal_catalog.json',
    ...['v0_9', '0.9', 'v0_9_1', 'v0_10', 'v1_0'].flatMap(folder => [
      `${folder}/catalogs/basic/catalog.json`,
      `${folder}/catalogs/minimal/catalog.json`,
      `${folder}/basic_catalog.json`,
      `${folder}/standard_catalog.json`,
      `${folder}/standard_catalog_definition.json`,
    ]),
  ].map(path => `${base}/${path}`),
);

/** The standard catalog of v0.8 and the basic catalog of later versions, without classes. */
export const basicCatalog: Catalog = defineCatalog({
  id: `${specification}/v0_9/catalogs/basic/catalog.json`,
  versionIds: {
    'v0.8': `${specification}/v0_8/standard_catalog_definition.json`,
    'v1.0': `${specification}/v1_0/catalogs/basic/catalog.json`,
  },
  aliases: ['a2ui.org:standard_catalog_0_8_0', ...idsInRepository, ...idsOnSite],
  components: Object.values(basicComponents),
  functions: basicFunctions,
});
