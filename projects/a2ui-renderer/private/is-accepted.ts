/** Whether a file fits an `accept` list, which a browser applies to its picker alone. */
export function isAccepted(file: File, accept = ''): boolean {
  const kinds = accept
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (kind: string): boolean => {
    if (kind === '*' || kind === '*/*') return true;
    if (kind.endsWith('/*')) return file.type.startsWith(kind.slice(0, -1));
    if (kind.includes('/')) return file.type === kind || byName[kind]?.test(file.name) === true;
    return file.name.toLowerCase().endsWith(kind.replace(/^\*?\.?/, '.'));
  };
  return !kinds.length || kinds.some(fits);
}

/** Windows calls a CSV file a spreadsheet where Excel is installed. */
const byName: Readonly<Record<string, RegExp | undefined>> = {'text/csv': /\.csv$/i};
