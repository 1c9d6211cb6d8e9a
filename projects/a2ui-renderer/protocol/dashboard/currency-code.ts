/** The schema of each `currency` property. */
export const currencyCode = {
  type: 'string',
  description: 'An ISO 4217 code. The default is USD.',
} as const;
