import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";

extend([a11y, names]);

type Shades = { accent: string; strong: string; soft: string; onAccent: string };

export type Palette = { light: Shades; dark: Shades };

// Above WCAG's 4.5, because the accent also stands on the page's own greys.
const LEAST_CONTRAST = 5.5;
const LIGHTNESS_STEP = 0.01;

/**
 * The accent shades of both themes, in the hue of a colour. A colour that could not be read as
 * text is darkened, or in the dark theme lightened, until it can. Null when it is no colour.
 */
export function paletteOf(written: string): Palette | null {
  // In a .env file, an unquoted "#" starts a comment, so people leave it out.
  const colour = [colord(written), colord(`#${written}`)].find((reading) => reading.isValid());
  if (!colour) return null;
  const { h, s } = colour.toHsl();
  const tint = (l: number): Colord => colord({ h, s: Math.min(s, 45), l });
  const shadesOn = (soft: Colord, onAccent: Colord, step: number): Shades => {
    const accent = readableOn(soft, colour.alpha(1), step);
    return {
      accent: accent.toHex(),
      strong: accent.lighten(8 * step).toHex(),
      soft: soft.toHex(),
      onAccent: onAccent.toHex(),
    };
  };
  return {
    light: shadesOn(tint(94), tint(100), -LIGHTNESS_STEP),
    dark: shadesOn(tint(15), tint(7), LIGHTNESS_STEP),
  };
}

function readableOn(background: Colord, colour: Colord, step: number): Colord {
  let shade = colour;
  while (shade.contrast(background) < LEAST_CONTRAST) shade = shade.lighten(step);
  return shade;
}
