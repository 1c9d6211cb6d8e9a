import {basicCatalog} from 'a2ui-renderer/protocol';

const version = 'v0.9';
const surfaceId = 's';

/** The v0.9 messages that create the surface `s`. One component must have the id `root`. */
export function surface(
  list: readonly object[],
  value?: object,
  catalogId = basicCatalog.id,
): object[] {
  return [
    {version, createSurface: {surfaceId, catalogId}},
    components(...list),
    ...(value ? [data('/', value)] : []),
  ];
}

/** A v0.9 update of the components of the surface `s`. It takes them one by one, or as a list. */
export function components(...list: readonly object[]): object {
  return {version, updateComponents: {surfaceId, components: list.flat()}};
}

/** A v0.9 update of the data of the surface `s`. Without a value it deletes the path. */
export function data(path: string, value?: unknown): object {
  return {version, updateDataModel: {surfaceId, path, value}};
}
