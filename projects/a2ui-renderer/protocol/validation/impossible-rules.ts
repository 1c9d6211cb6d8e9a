import type {PatternMatcher} from '../functions/load-pattern-matcher';
import type {PropSource, PropSources} from '../messages/expression';
import {messageOf, problem, quote, Refusal, type A2uiError} from '../problem';
import type {SurfaceModel} from '../surface/surface-model';

/** The standard components and functions that take a pattern, and their name for it. */
const patternNames = new Map([
  ['TextField', 'validationRegexp'],
  ['regex', 'pattern'],
]);

/** Errors for patterns that cannot run, and for ranges that hold no value. No schema can see these. */
export function findImpossibleRules(surface: SurfaceModel, matcher?: PatternMatcher): A2uiError[] {
  const errors: A2uiError[] = [];
  for (const {id: componentId, definition, props} of surface.graph.all()) {
    if (!definition) continue;
    const check = (name: string, values: PropSources, property?: string): void => {
      const report = (key: string, cause: string): void =>
        void errors.push(
          problem({surfaceId: surface.id, componentId, property: property ?? key}, cause),
        );

      const patternName = patternNames.get(name) ?? '';
      const pattern = literalOf(values[patternName]);
      const fault = typeof pattern === 'string' ? patternFault(pattern, matcher) : undefined;
      if (fault) report(patternName, fault);

      const [min, max] = ['min', 'max'].map(key =>
        values[key] || property ? literalOf(values[key]) : definition.props[key]?.schema?.default,
      );
      if (typeof min === 'number' && typeof max === 'number' && min > max)
        report('min', `The minimum of ${name}, ${min}, is above its maximum, ${max}.`);
    };

    check(definition.name, props);
    for (const [property, source] of Object.entries(props)) {
      const visit = (part: PropSource | undefined): void => {
        if (part?.kind === 'call' && part.definition) check(part.name, part.args, property);
        partsOf(part).forEach(visit);
      };
      visit(source);
    }
  }
  return errors;
}

function literalOf(source: PropSource | undefined): unknown {
  return source?.kind === 'literal' ? source.value : undefined;
}

function patternFault(pattern: string, matcher?: PatternMatcher): string | undefined {
  try {
    // Compiling takes linear time. Only the matcher may run an agent's pattern.
    if (matcher) matcher(pattern, '');
    else new RegExp(pattern);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    return `The pattern ${quote(pattern)} is not valid: ${messageOf(error).split(': ').at(-1)}.`;
  }
}

function partsOf(source: PropSource | undefined): readonly (PropSource | undefined)[] {
  switch (source?.kind) {
    case 'call':
      return Object.values(source.args);
    case 'array':
      return source.items;
    case 'object':
      return Object.values(source.fields);
    case 'event':
      return Object.values(source.context);
    case 'checks':
      return source.checks.map(check => check.condition);
    case 'records':
      return source.records.flatMap(record => Object.values(record));
    default:
      return [];
  }
}
