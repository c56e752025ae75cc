import type { JSX } from "preact";
import type { SourceScene } from "../../scenes";
import { Button } from "../controls/Button";

/** Our rulings and house rules are always marked, and a printed rule only if someone `asked`. */
export function Source(props: { source: SourceScene; asked?: boolean }): JSX.Element | null {
  const { source, asked } = props;
  if (source.printed && !asked) return null;
  return <small class="cw-source">{source.label}</small>;
}

interface WhyProps {
  source: SourceScene | undefined;
  open: boolean;
  /** With none, there is nothing more to explain. */
  setOpen: ((open: boolean) => void) | undefined;
}

/** What stands beside a sentence that tells a verdict. */
export function Why({ source, open, setOpen }: WhyProps): JSX.Element {
  return (
    <div class="cw-aside">
      {setOpen && (
        <Button expanded={open} onClick={() => setOpen(!open)}>
          Why?
        </Button>
      )}
      {source && <Source source={source} asked={open} />}
    </div>
  );
}
