/** Keeping work: a download that needs no kernel, and opening that file again. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** One byte past Python's limit: enough for it to refuse the file by name. */
const MOST_BYTES_SENT = 2_000_001;

export function download(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = fileName;
  document.body.append(link); // VS Code ignores a click on a link that is not in the document.
  link.click();
  dispatchEvent(new CustomEvent("cardwidgets:download", { detail: text }));
  link.remove();
}

export function Download(props: { fileName: string; text: string; children: string }): JSX.Element {
  return (
    <Button icon="download" once onClick={() => download(props.fileName, props.text)}>
      {props.children}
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

interface PickerProps {
  takes?: "files" | "folder";
  onFiles(files: File[]): void;
  children: string;
}

/** Unless it `takes` more, it asks for one file. */
export function FilePicker({ takes, onFiles, children }: PickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const ask = (): void => {
    input.current?.toggleAttribute("webkitdirectory", takes === "folder");
    input.current?.click();
  };
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon={takes === "files" ? "add" : "open"} once onClick={ask}>
        {children}
      </Button>
      <input ref={input} type="file" multiple={!!takes} hidden onChange={onChange} />
    </>
  );
}

export function Open({ onFile }: { onFile: (data: string) => void }): JSX.Element {
  return <FilePicker onFiles={([file]) => file && asUpload(file).then(onFile)}>Open</FilePicker>;
}
