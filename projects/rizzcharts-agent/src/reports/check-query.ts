import {mostValues, type Field} from '../dataset/dataset';
import {time} from '../query/figures';
import {Unanswerable, type Filter, type Query} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {fieldName, valueName} from '../wording/names';
import type {Reporter} from './reporter';

const namesToOffer = 12;

/** A query with the dataset's own keys and values. Throws `Unanswerable` for any that it lacks. */
export function checkQuery(query: Query, {dataset, language, words, format}: Reporter): Query {
  const find = <Item>(
    asked: string,
    items: readonly Item[],
    namesOf: (item: Item) => string[],
  ): Item => {
    const found =
      items.find(item => namesOf(item)[0] === asked) ??
      items.find(item => namesOf(item).some(name => name.toLowerCase() === asked.toLowerCase()));
    if (found !== undefined) return found;
    const names = items.map(item => namesOf(item).at(-1)!);
    const offered = format.some(names, namesToOffer).join(words.comma);
    throw new Unanswerable(words.notInData(escapeMarkdown(asked), escapeMarkdown(offered)));
  };
  const fieldNames = (field: Field): string[] => [field.key, fieldName(field, language)];
  const dimensionKey = (key: string): string => find(key, dataset.dimensions, fieldNames).key;
  const checkFilter = ({dimension, values, exclude}: Filter): Filter => {
    const {key, values: known} = find(dimension, dataset.dimensions, fieldNames);
    const checked = values.map(value =>
      !value || known.length === mostValues || known.includes(value)
        ? value
        : find(value, known, name => [name, valueName(name, dataset, language)]),
    );
    return {dimension: key, values: [...new Set(checked)], ...(exclude && {exclude})};
  };

  const measures = query.measures?.map(key => find(key, dataset.measures, fieldNames).key);
  const checked: Query = {
    ...query,
    measures: [...new Set(measures)],
    by: [...new Set(query.by?.map(dimensionKey))],
    filters: query.filters?.filter(({values}) => values.length).map(checkFilter),
    within: query.within && query.within !== time ? dimensionKey(query.within) : query.within,
  };
  return Object.fromEntries(
    Object.entries(checked).filter(([, value]) => (Array.isArray(value) ? value.length : value)),
  );
}
