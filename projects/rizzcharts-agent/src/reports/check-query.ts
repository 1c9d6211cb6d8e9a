import {mostValues, type Field} from '../dataset/dataset';
import {hasShares, time} from '../query/figures';
import {sideOf, Unanswerable, withoutBlanks, type Filter, type Query} from '../query/query';
import {escapeMarkdown} from '../wording/formats';
import {fieldName, valueName} from '../wording/names';
import type {Reporter} from './reporter';

const namesToOffer = 12;

/** A query with the dataset's own keys and values. Throws `Unanswerable` for any that it lacks. */
export function checkQuery(query: Query, {dataset, language, words, format}: Reporter): Query {
  const find = <T>(asked: string, items: readonly T[], namesOf: (item: T) => string[]): T => {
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

  const measures = query.measures?.map(key => find(key, dataset.measures, fieldNames)) ?? [];
  const by = [...new Set(query.by?.map(dimensionKey))];
  const filters = query.filters?.filter(({values}) => values.length).map(checkFilter);
  // A click or a chip can take away what a share, an `only` or a comparison of steps was about.
  const canShare = !query.preset && !measures[1] && measures.every(hasShares);
  const share = canShare && query.share ? dimensionKey(query.share) : undefined;
  const keys = [...new Set(measures.map(({key}) => key))];
  return withoutBlanks({
    ...query,
    measures: keys,
    only: query.only === sideOf({...query, measures: keys}) ? query.only : undefined,
    by,
    filters,
    share: filters?.find(({dimension}) => dimension === share && !by.includes(share))?.dimension,
    compare: query.grain ? query.compare : query.compare?.replace('_step', '_period'),
    within: query.within && query.within !== time ? dimensionKey(query.within) : query.within,
  });
}
