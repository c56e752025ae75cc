import { render } from "preact";
import "../hosts/languages";
import type { Contents } from "../site/contents";
import { Python } from "../site/python";
import { Site } from "../site/Site";

const contents: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
const python = new Python(contents.worker, contents.python, new URL(".", location.href).href);
const root = document.getElementById("site");
if (root) render(<Site contents={contents} python={python} />, root);
