const pixelRatio = 2;
const margin = 24;
/** Marks controls and other parts that a picture has no use for. */
const leftOut = '[data-not-in-image]';

/**
 * Paints a chart's shapes and text as they are on screen. Loading its SVG as an image instead would
 * lose the theme, the fonts and the legend, and a strict CSP could refuse it.
 */
export function pngOf(figure: HTMLElement): Promise<Blob> {
  const {left, top, width, height} = figure.getBoundingClientRect();
  const canvas = new OffscreenCanvas(
    (width + 2 * margin) * pixelRatio,
    (height + 2 * margin) * pixelRatio,
  );
  const context = canvas.getContext('2d')!;
  // The figure's border has no width: its colour is there to resolve the theme's surface.
  context.fillStyle = getComputedStyle(figure).borderTopColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(pixelRatio, pixelRatio);
  context.translate(margin - left, margin - top);

  for (const element of figure.querySelectorAll('*')) {
    if (element.closest(leftOut)) continue;
    context.save();
    if (element instanceof SVGGeometryElement) paintShape(context, element);
    else paintText(context, element);
    context.restore();
  }
  return canvas.convertToBlob({type: 'image/png'});
}

function paintShape(context: OffscreenCanvasRenderingContext2D, shape: SVGGeometryElement): void {
  const style = getComputedStyle(shape);
  const {a, b, c, d, e, f} = shape.getScreenCTM()!;
  const outline = outlineOf(shape);
  context.transform(a, b, c, d, e, f);
  context.globalAlpha = Number(style.opacity);

  if (style.fill !== 'none') {
    context.fillStyle = paintOf(style.fill, style);
    context.fill(outline);
  }
  if (style.stroke !== 'none') {
    context.strokeStyle = paintOf(style.stroke, style);
    context.lineWidth = parseFloat(style.strokeWidth);
    context.lineCap = style.strokeLinecap as CanvasLineCap;
    context.lineJoin = 'round';
    context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    context.stroke(outline);
  }
}

/** Charts draw with paths and lines alone. */
function outlineOf(shape: SVGGeometryElement): Path2D {
  const at = (name: string): string => shape.getAttribute(name) ?? '0';
  return new Path2D(
    shape instanceof SVGLineElement
      ? `M${at('x1')},${at('y1')}L${at('x2')},${at('y2')}`
      : (shape.getAttribute('d') ?? ''),
  );
}

/** Paints word by word, where the browser put each, so that wrapped text comes out the same. */
function paintText(context: OffscreenCanvasRenderingContext2D, element: Element): void {
  const texts = [...element.childNodes].filter(node => node instanceof Text);
  if (!texts.length) return;
  const style = getComputedStyle(element);
  context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  context.fillStyle = element instanceof SVGElement ? paintOf(style.fill, style) : style.color;
  context.textAlign = 'left';
  if (style.overflowX === 'hidden') {
    const {x, y, width, height} = element.getBoundingClientRect();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  const ascent = context.measureText('').fontBoundingBoxAscent;
  const words = new Intl.Segmenter(undefined, {granularity: 'word'});
  const range = new Range();
  for (const text of texts) {
    for (const {segment, index} of words.segment(text.data)) {
      range.setStart(text, index);
      range.setEnd(text, index + segment.length);
      const {left, top, width} = range.getBoundingClientRect();
      if (width) context.fillText(segment, left, top + ascent, width);
    }
  }
}

function paintOf(paint: string, style: CSSStyleDeclaration): string {
  return paint === 'currentcolor' ? style.color : paint;
}
