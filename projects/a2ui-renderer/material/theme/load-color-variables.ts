/**
 * The `--mat-sys-*` colour variables, light and dark, that a surface would use for a `#rrggbb`
 * colour. Set them on an element to theme it at run time.
 */
export async function loadColorVariables(color: string): Promise<Readonly<Record<string, string>>> {
  return (await import('./palette')).paletteOf(color, undefined);
}
