/** How a cell is recognised. The build marks the lessons' cells with this same code. */

/** The tag of a lesson's cell that waits to be run. */
export const WAIT = "wait";

/** A lesson as shipped: a mark for each cell that is not blank, and the places of those that wait. */
export interface Shipped {
  file: string;
  marks: (string | number)[];
  waiting: number[];
}

export function isBlank(source: string): boolean {
  return source.trim() === "";
}

/** Code is its own mark, so none can be forged. Text never runs, and a checksum will do. */
export function mark(type: string, source: string): string | number {
  return type === "code" ? source : checksum(source);
}

/** FNV-1a. */
export function checksum(source: string): number {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(source)) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum;
}
