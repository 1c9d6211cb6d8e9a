/** Records an event. Details may hold anything that a client or a provider sent. */
export type Log = (event: string, details?: Readonly<Record<string, unknown>>) => void;

/** A log of one JSON line for each event, with the secrets blanked out wherever they appear. */
export function createLog(secrets: readonly string[], write: (line: string) => void): Log {
  const redact = (_key: string, value: unknown): unknown => {
    // An error's other fields can hold a whole request, headers included.
    const shown = value instanceof Error ? `${value.name}: ${value.message}` : value;
    return typeof shown === 'string'
      ? secrets.reduce((text, secret) => text.replaceAll(secret, '[secret]'), shown)
      : shown;
  };
  return (event, details) => write(JSON.stringify({time: new Date(), event, ...details}, redact));
}
