import {
  argbFromHex,
  DynamicScheme,
  Hct,
  hexFromArgb,
  TonalPalette,
  Variant,
} from '@material/material-color-utilities';

/** Custom properties, by name. */
export type CssVariables = Readonly<Record<string, string>>;

// `background` stays the host's: it is how a surface tells light from dark.
const roles = [
  'primary',
  'onPrimary',
  'primaryContainer',
  'onPrimaryContainer',
  'primaryFixed',
  'primaryFixedDim',
  'onPrimaryFixed',
  'onPrimaryFixedVariant',
  'inversePrimary',
  'secondary',
  'onSecondary',
  'secondaryContainer',
  'onSecondaryContainer',
  'secondaryFixed',
  'secondaryFixedDim',
  'onSecondaryFixed',
  'onSecondaryFixedVariant',
  'tertiary',
  'onTertiary',
  'tertiaryContainer',
  'onTertiaryContainer',
  'tertiaryFixed',
  'tertiaryFixedDim',
  'onTertiaryFixed',
  'onTertiaryFixedVariant',
  'error',
  'onError',
  'errorContainer',
  'onErrorContainer',
  'surface',
  'surfaceDim',
  'surfaceBright',
  'surfaceContainerLowest',
  'surfaceContainerLow',
  'surfaceContainer',
  'surfaceContainerHigh',
  'surfaceContainerHighest',
  'surfaceVariant',
  'surfaceTint',
  'onSurface',
  'onSurfaceVariant',
  'inverseSurface',
  'inverseOnSurface',
  'outline',
  'outlineVariant',
] as const satisfies (keyof DynamicScheme)[];

/** Below this chroma a colour is a grey, whose hue means nothing. */
const greyChroma = 5;

/**
 * The Material 3 colour roles for a `#rrggbb` colour, as Angular Material's variables. Where it is
 * not known whether the page is dark, as on a server, they follow `color-scheme`.
 */
export function paletteOf(color: string, dark: boolean | undefined): CssVariables {
  const schemes = (dark === undefined ? [false, true] : [dark]).map(is => schemeOf(color, is));
  return Object.fromEntries(
    roles.map(role => {
      const name = role.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`);
      const colors = schemes.map(scheme => hexFromArgb(scheme[role])).join();
      return [`--mat-sys-${name}`, dark === undefined ? `light-dark(${colors})` : colors];
    }),
  );
}

function schemeOf(color: string, isDark: boolean): DynamicScheme {
  const source = Hct.fromInt(argbFromHex(color));
  return new DynamicScheme({
    sourceColorHct: source,
    variant: source.chroma < greyChroma ? Variant.MONOCHROME : Variant.TONAL_SPOT,
    // The variant alone would mute a brand's colour.
    primaryPalette: TonalPalette.fromHct(source),
    // Surfaces sit on the host's page, so they are tinted less than an app of their own would be.
    neutralPalette: TonalPalette.fromHueAndChroma(source.hue, Math.min(source.chroma, 2.5)),
    contrastLevel: 0,
    isDark,
  });
}
