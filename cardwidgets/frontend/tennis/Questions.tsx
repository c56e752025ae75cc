import type { JSX } from "preact";
import type { ComparisonScene } from "../scenes";
import { Table, traceRow } from "../shared/charts/Table";
import { Suited } from "./Cards";
import "./questions.css";

type Trace = Pick<ComparisonScene, "questions" | "otherReading" | "shots">;

/** The questions as they were asked, and what a ruling's other reading would give. */
export function Questions({ questions, otherReading, shots }: Trace): JSX.Element {
  const rows = questions.map((row, at) => traceRow({ ...row, text: `${at + 1}. ${row.text}` }));
  return (
    <>
      {otherReading && (
        <p class="cw-other-reading">
          <Suited text={otherReading} />
        </p>
      )}
      <Table kind="cw-questions" head={["Ask in this order", ...shots, "Answer"]} rows={rows} />
    </>
  );
}
