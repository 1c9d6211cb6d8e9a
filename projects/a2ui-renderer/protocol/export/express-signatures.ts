import type {Catalog} from '../catalog/catalog';
import type {ComponentDefinition} from '../catalog/component-definition';
import type {SpelledProp} from '../catalog/spelling';
import type {FlatVersion} from './flat-syntax';
import {wireComponent, wireFields} from './wire-props';
import {own} from '../json';

/** A component as Express calls it. */
export interface Signature {
  readonly name: string;
  readonly checkable: boolean;
  /** In the order of positional arguments. */
  readonly parameters: readonly SpelledProp[];
  /** Those, and the arguments that can only be given by name. */
  readonly names: readonly string[];
}

/** The order of properties in the specification's own catalogs, which Express follows. */
const standardOrder: Readonly<Record<string, string>> = {
  Text: 'text variant',
  Image: 'url description fit variant',
  Icon: 'name',
  Video: 'url posterUrl',
  AudioPlayer: 'url description',
  Row: 'children justify align',
  Column: 'children justify align',
  List: 'children direction align',
  Card: 'child',
  Tabs: 'tabs',
  Modal: 'trigger content',
  Divider: 'axis',
  Button: 'child variant action',
  TextField: 'label value placeholder variant validationRegexp',
  CheckBox: 'label value',
  ChoicePicker: 'label variant options value displayStyle filterable',
  Slider: 'label min max value steps',
  DateTimeInput: 'value enableDate enableTime min max label',
};

/** The keys that v1.0 starts with an `@`. */
export const mixins: readonly string[] = ['checks', 'accessibility', 'metadata'];

/**
 * A component's properties in the order of its definition, then `weight`. A standard one keeps the
 * specification's order, and what a catalog adds to it comes last.
 */
export function signatureOf(definition: ComponentDefinition, version: FlatVersion): Signature {
  const {name, props, checkable} = wireComponent(definition, version);
  const standard = own(standardOrder, name)?.split(' ');
  const isStandard = standard?.every(key => key in definition.props);
  const order = [...(isStandard ? standard! : props.map(prop => prop.name)), 'weight'];
  const all = [...props, ...wireFields({weight: {kind: 'literal', schema: {type: 'number'}}})];
  const parameters = [...new Set([...order, ...all.map(prop => prop.name)])].flatMap(
    key => all.find(prop => prop.name === key) ?? [],
  );
  const named = ['id', ...mixins.filter(key => checkable || key !== 'checks')];
  return {name, checkable, parameters, names: [...parameters.map(p => p.wireName), ...named]};
}

/** The signatures of a catalog's components, by name. */
export function signaturesOf(catalog: Catalog, version: FlatVersion): Map<string, Signature> {
  const signatures = [...catalog.components.values()].map(item => signatureOf(item, version));
  return new Map(signatures.map(signature => [signature.name, signature]));
}

/** Whether a property holds components. */
export function holdsChildren({prop}: SpelledProp): boolean {
  return prop.kind.startsWith('child') || wireFields(prop.fields).some(holdsChildren);
}
