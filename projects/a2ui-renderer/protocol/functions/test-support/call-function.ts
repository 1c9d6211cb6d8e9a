import {basicCatalog, defaultLimits, type FunctionArguments} from 'a2ui-renderer/protocol';

const bodies = new Map(
  await Promise.all(
    [...basicCatalog.functions].map(
      async ([name, {run, load}]) => [name, run ?? (await load!())] as const,
    ),
  ),
);

/** Runs a function of the basic catalog. `data` maps whole paths to their values. */
export function call(name: string, args: FunctionArguments, {locale = 'en-US', data = {}} = {}) {
  return bodies.get(name)!(args, {
    locale,
    limits: defaultLimits,
    read: path => data[path],
    call: (inner, innerArgs) => call(inner, innerArgs, {locale, data}),
  });
}
