// These types are structural, so that Node needs no Angular.
import type {Prop, PropKind, Props} from './prop';

type Output = {subscribe: unknown};

/** What an `input()` or an `@Input()` takes. */
type Taken<Member> = [Member] extends [() => infer Value] ? Value : Member;

/** A `model()` writes back by itself, and any other input through an output beside it. */
type WritesBack<Instance, Name extends keyof Instance> = [Instance[Name]] extends [Output]
  ? true
  : Instance extends Record<`${Name & string}Change`, Output>
    ? true
    : false;

/** Whether a class has the member that a property needs. */
type Fits<P, Instance, Name extends keyof Instance> =
  P extends Prop<'action'>
    ? [Instance[Name]] extends [Output]
      ? true
      : false
    : P extends Prop<infer Kind extends PropKind, infer Value>
      ? [Value] extends [Taken<Instance[Name]>]
        ? Kind extends 'model'
          ? WritesBack<Instance, Name>
          : true
        : false
      : false;

type Mismatches<P extends Props, Instance> = {
  [Name in keyof P]: P[Name] extends {role: string}
    ? never
    : Name extends keyof Instance
      ? Fits<P[Name], Instance, Name> extends true
        ? never
        : Name
      : Name;
}[keyof P];

/** Turns a property that does not match the class into a compile error that names it. */
export type MatchingClass<P extends Props, Instance> = unknown extends Instance
  ? unknown
  : [Mismatches<P, Instance>] extends [never]
    ? unknown
    : {readonly propsThatDoNotMatchTheClass: Mismatches<P, Instance>};
