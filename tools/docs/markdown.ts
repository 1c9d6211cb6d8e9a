import type {Json, JsonSchema} from 'a2ui-renderer/protocol';

const mostListed = 12;

/** Text as inline code. */
export function code(text: string): string {
  return `\`${text}\``;
}

/** A value as inline code. A string goes without its quotes. */
export function literal(value: Json): string {
  return code(typeof value === 'string' ? value : JSON.stringify(value));
}

/** A schema's type in a few words. */
export function typeOf(schema: JsonSchema): string {
  if (schema.enum && schema.enum.length > mostListed) return `one of ${schema.enum.length} names`;
  if (schema.enum) return schema.enum.map(literal).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(', or ');
  if (schema.items) return `list of ${schema.items.properties ? 'object' : typeOf(schema.items)}`;
  if (schema.properties) return code(`{${Object.keys(schema.properties).join(', ')}}`);
  const {type = 'any', minimum, maximum} = schema;
  return [
    type,
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `to ${maximum}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A table, without the columns that are empty in every row. */
export function table(columns: readonly string[], rows: readonly (readonly string[])[]): string {
  const isUsed = (_: string, index: number): boolean => rows.some(row => row[index]);
  return [columns, columns.map(() => '---'), ...rows]
    .map(row => row.filter(isUsed).map(cell => cell.replace(/\||\\(?=\$)|\$/g, '\\$&')))
    .map(cells => `| ${cells.join(' | ')} |`)
    .join('\n');
}
