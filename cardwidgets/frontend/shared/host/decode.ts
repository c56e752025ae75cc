/** What `core/storage.py` does for a notebook, for a page with no Python. */

/** A file's text. Unless it `isUnicode`, its accented letters may not be those typed. */
export interface Decoded {
  text: string;
  isUnicode: boolean;
}

/** The text in a file's bytes: UTF-8, UTF-16 with its mark, or else Windows-1252. */
export function decoded(base64: string): Decoded {
  const raw = atob(base64);
  const marked = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[raw.slice(0, 2)];
  const bytes = Uint8Array.from(raw.replace(/^\xef\xbb\xbf/, ""), (byte) => byte.charCodeAt(0));
  try {
    return { text: new TextDecoder(marked, { fatal: !marked }).decode(bytes), isUnicode: true };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), isUnicode: false };
  }
}
