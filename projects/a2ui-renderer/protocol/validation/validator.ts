import type {Catalog} from '../catalog/catalog';
import {CatalogRegistry} from '../catalog/registry';
import type {PatternMatcher} from '../functions/load-pattern-matcher';
import {defaultLimits, mostErrors, type A2uiLimits} from '../limits';
import {listMessages} from '../messages/split-message';
import {problem, type A2uiError} from '../problem';
import {checkTree, findUndefined, findUnused} from '../surface/check-tree';
import {Processor} from '../surface/processor';
import {findImpossibleRules} from './impossible-rules';
import {interpretSchema} from './interpret-schema';
import {WireSchemas} from './wire-schemas';

/**
 * Checks an agent's messages, of any version, before they are sent. It is strict: what a renderer
 * would tolerate with a warning is an error here, and so is what the exported schema forbids. It
 * remembers the surfaces that it has seen.
 */
export class A2uiValidator {
  private readonly processor: Processor;
  private readonly schemas: WireSchemas;
  private readonly found: A2uiError[] = [];

  /** With a matcher from `loadPatternMatcher`, it finds the valid patterns that a renderer refuses. */
  constructor(
    catalogs: Catalog | readonly Catalog[],
    limits?: Partial<A2uiLimits>,
    private readonly matcher?: PatternMatcher,
  ) {
    const config = {
      catalogs: new CatalogRegistry([catalogs].flat()),
      limits: {...defaultLimits, ...limits},
      checkStrictly: interpretSchema,
    };
    this.schemas = new WireSchemas(config.catalogs);
    this.processor = new Processor(config, {
      error: this.add,
      warn: this.add,
      surfaceUpdated: surface => surface.releaseProblems({error: this.add, warn: this.add}),
    });
  }

  /** Applies a message or a list of them, and gives what is wrong with them. */
  check(messages: unknown): A2uiError[] {
    this.processor.process(messages);
    // The decoders' own messages say more than a schema's, so those come first.
    if (this.found.length) return this.take();
    const catalogOf = (id = ''): Catalog | undefined => this.processor.surfaces.get(id)?.catalog;
    for (const message of listMessages(messages))
      this.schemas.check(message as object, catalogOf).forEach(this.add);
    return this.take();
  }

  /**
   * Gives what is wrong with the surfaces as they stand: undefined or unused components, cycles,
   * excess, broken patterns and empty ranges.
   */
  finish(): A2uiError[] {
    for (const surface of this.processor.surfaces.values()) {
      if (surface.isStopped) continue;
      if (surface.root === undefined) {
        this.add(
          problem({surfaceId: surface.id}, 'It needs a beginRendering message.', 'RENDER_ERROR'),
        );
      }
      checkTree(surface).forEach(this.add);
      findImpossibleRules(surface, this.matcher).forEach(this.add);
      const missing = findUndefined(surface);
      // A misspelt id would otherwise be reported from both ends.
      (missing.length ? missing : findUnused(surface)).forEach(this.add);
    }
    return this.take();
  }

  private readonly add = (error: A2uiError): void => {
    if (this.found.length <= mostErrors) this.found.push(error);
  };

  private take(): A2uiError[] {
    return this.found.splice(0);
  }
}

/** Gives all that is wrong with a whole stream of messages, by the rules of `A2uiValidator`. */
export function validateMessages(
  messages: unknown,
  catalogs: Catalog | readonly Catalog[],
): A2uiError[] {
  const validator = new A2uiValidator(catalogs);
  return [...validator.check(messages), ...validator.finish()];
}
