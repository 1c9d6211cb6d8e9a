const builtIns = [Object, Array, Function, String, Map, Promise];

/** Every member of the built-in classes and their prototypes, to compare before and after. */
export function builtInMembers(): unknown[] {
  return builtIns
    .flatMap(type => [type, type.prototype])
    .flatMap(owner => [
      Object.getPrototypeOf(owner),
      ...Reflect.ownKeys(owner).map(key => Object.getOwnPropertyDescriptor(owner, key)!.value),
    ]);
}

export function sameMembers(a: unknown[], b: unknown[]): boolean {
  return a.length === b.length && a.every((member, index) => member === b[index]);
}
