/** Undoes `scenes/packing.py`, which sends each distinct text once. */

export interface Packed {
  value: unknown;
  texts: string[];
}

export function unpack<T>({ value, texts }: Packed): T {
  const grow = (part: unknown): unknown => {
    if (typeof part === "string") return texts[Number.parseInt(part, 16)];
    if (Array.isArray(part)) return part.map(grow);
    if (part === null || typeof part !== "object") return part;
    return Object.fromEntries(Object.entries(part).map(([key, item]) => [grow(key), grow(item)]));
  };
  return grow(value) as T;
}
