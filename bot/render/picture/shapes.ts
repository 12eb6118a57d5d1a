/** The SVG shapes that all the art is made of. */

export function rect(x: number, y: number, w: number, h: number, fill: string, r = 0): string {
  return `<rect x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

export function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

/** Scaled and turned (in degrees) around the origin, which then moves to (x, y). */
export function placed(shapes: string, x: number, y: number, scale = 1, turn = 0): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shapes}</g>`;
}

export const STAR = "M0 -40L12 -15L39 -12L19 8L24 35L0 22L-24 35L-19 8L-39 -12L-12 -15Z";

/** About 80 units wide, around the origin. `rim` fattens it and rounds its points. */
export function star(fill: string, rim = 10): string {
  return shape(STAR, fill) + line(STAR, fill, rim);
}
