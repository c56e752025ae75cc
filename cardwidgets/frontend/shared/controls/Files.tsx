/** Keeping work: a download that needs no kernel, and opening that file again. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** One byte past Python's limit: enough for it to refuse the file by name. */
const MOST_BYTES_SENT = 2_000_001;

interface DownloadProps {
  fileName: string;
  /** It must come from a trait, so that it is still here when the kernel is not. */
  text: string;
  /** Words that always show, in place of "Download". */
  children?: string;
  off?: boolean;
}

export function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = fileName;
  document.body.append(link); // VS Code ignores a click on a link that is not in the document.
  link.click();
  link.remove();
}

export function Download({ fileName, text, children, off }: DownloadProps): JSX.Element {
  const save = (): void => download(fileName, text);
  return (
    <Button icon="download" short={!children} once off={off} onClick={save}>
      {children ?? "Download"}
    </Button>
  );
}

/** A file for `uploaded_text` in Python to decode. */
export function asUpload(file: Blob): Promise<string> {
  return asBase64(file.slice(0, MOST_BYTES_SENT));
}

export function asBase64(file: Blob): Promise<string> {
  return new Promise((settle) => {
    const reader = new FileReader();
    // A file that cannot be read arrives empty, and Python says so.
    reader.onloadend = () => settle(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function Open({ onFile }: { onFile: (data: string) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const read = (picker: HTMLInputElement): void => {
    const file = picker.files?.[0];
    if (file) void asUpload(file).then(onFile);
    picker.value = "";
  };
  return (
    <>
      <Button icon="open" short once onClick={() => input.current?.click()}>
        Open
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => read(event.currentTarget)} />
    </>
  );
}
