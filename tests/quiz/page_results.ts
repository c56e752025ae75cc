/** For each job on standard input: open its file as an exported page does, and download again. */

import { readFileSync } from "node:fs";
import { progressIn, resultsFile } from "../../cardwidgets/frontend/quiz/csv";
import { entriesOf } from "../../cardwidgets/frontend/quiz/scene";

function reopened({ scene, base64 }) {
  try {
    const progress = progressIn(base64, scene);
    const entries = entriesOf({ get: (trait) => progress[trait] }, scene);
    const { name, _attempt } = progress;
    return { name, text: resultsFile(scene, entries, name, _attempt) };
  } catch (error) {
    return { [error.name]: error.message };
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(reopened)));
