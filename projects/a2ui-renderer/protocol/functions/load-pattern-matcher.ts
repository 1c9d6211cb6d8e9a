/** Whether a pattern matches anywhere in a text. It throws for a pattern that it cannot run. */
export type PatternMatcher = (pattern: string, text: string) => boolean;

/** Loads the matcher for regular expressions from agents, which runs in linear time. */
export async function loadPatternMatcher(): Promise<PatternMatcher> {
  return (await import('./match-pattern')).matchPattern;
}
