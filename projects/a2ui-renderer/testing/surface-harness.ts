import {A2uiContentHarness} from './content-harness';

/**
 * An `<a2ui-surface>`, as a user meets it.
 *
 * ```ts
 * const surface = await loader.getHarness(A2uiSurfaceHarness);
 * await (await surface.getField('Email')).setValue('team@example.com');
 * await (await surface.getButton('Send')).click();
 * ```
 */
export class A2uiSurfaceHarness extends A2uiContentHarness {
  static hostSelector = 'a2ui-surface';
}
