/** A learner's page. The room says which screen it shows. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Table } from "../../fourcard/table/Table";
import type { Statement } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Download } from "../../shared/controls/Files";
import type { AnyHost } from "../../shared/host/host";
import { AroundContext, Shell } from "../../shared/shell/Shell";
import { UncountedContext } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { useKeptWork } from "../../shared/work/keeping";
import { walkHand } from "../../tennis/Hand";
import { Headlined } from "../../tennis/Headlined";
import { Play } from "../../tennis/table/Play";
import { usePlaying } from "../../tennis/table/playing";
import { Join } from "./Join";
import { Pages } from "./Pages";
import { Seat, type Setup } from "./seat";
import { MoveVote, QuestionVote, WildVote } from "./Votes";
import "./learner.css";

const [NOTICED_MS, GONE_MS] = [1500, 20_000];
const FILE = "my-answers.csv";

export function Learner({ setup }: { setup: Setup }): JSX.Element {
  const [, redraw] = useState<object>();
  const [seat] = useState(() => new Seat(setup, () => redraw({})));
  // The room keeps the work, so the browser is given nothing to keep.
  const files = { main: seat.get("file") ?? "" };
  const kept = useKeptWork(seat, { files, summary: "", resume: async () => false });
  return (
    <div class="cardwidgets-host">
      <AroundContext.Provider value={{ above: <Trouble seat={seat} />, kept }}>
        <UncountedContext.Provider value={seat.get("uncounted") ?? ""}>
          <Screen seat={seat} />
        </UncountedContext.Provider>
      </AroundContext.Provider>
    </div>
  );
}

function Screen({ seat }: { seat: Seat }): JSX.Element {
  const [farewell, key] = [seat.get("farewell"), seat.get("key")];
  const [question, move, wild] = [seat.get("question"), seat.get("move"), seat.get("wild")];
  if (farewell) {
    return (
      <Notice seat={seat} said={farewell}>
        {farewell.button && (
          <Button primary once onClick={() => seat.comeBack()}>
            {farewell.button}
          </Button>
        )}
        <OwnAnswers seat={seat} />
      </Notice>
    );
  }
  if (!seat.secret) return <Join seat={seat} />;
  if (seat.get("walk")) return <Pages key={key} seat={seat} />;
  if (seat.get("fourcard")) return <Table key={key} host={seat as AnyHost} />;
  if (seat.get("tennis")) return <Tennis key={key} seat={seat} />;
  if (question) return <QuestionVote seat={seat} scene={question} />;
  if (move) return <MoveVote key={key} seat={seat} scene={move} />;
  if (wild) return <WildVote key={key} seat={seat} scene={wild} />;
  return (
    <Notice seat={seat} said={seat.get("said") ?? { headline: seat.say("joining"), details: "" }} />
  );
}

function Tennis({ seat }: { seat: Seat }): JSX.Element {
  const host = seat as AnyHost;
  const playing = usePlaying(host, "room");
  const onKey = (event: KeyboardEvent): boolean => walkHand(event) || !!playing?.onKey(event);
  return (
    <Shell host={host} name="Tennis table" kind="cw-rally" onKey={onKey}>
      {playing && <Play host={host} playing={playing} />}
    </Shell>
  );
}

function Notice(props: {
  seat: Seat;
  said: Statement;
  children?: (JSX.Element | "")[];
}): JSX.Element {
  return (
    <Shell host={props.seat} name="Room" kind="cw-learner">
      <div class="cw-middling">
        <Sentence>
          <Headlined {...props.said} />
        </Sentence>
        {props.children}
      </div>
    </Shell>
  );
}

function OwnAnswers({ seat }: { seat: Seat }): JSX.Element | null {
  const text = seat.get("file");
  return text ? (
    <Download fileName={FILE} text={text}>
      Download my answers
    </Download>
  ) : null;
}

/** A line that is back within a moment is not worth a word. */
function Trouble({ seat }: { seat: Seat }): JSX.Element | null {
  const [, redraw] = useState<object>();
  const isLost = seat.state === "lost" && !!seat.secret && !seat.get("farewell");
  useEffect(() => {
    const timers = isLost
      ? [NOTICED_MS, GONE_MS].map((ms) => setTimeout(() => redraw({}), ms))
      : [];
    return () => timers.forEach(clearTimeout);
  }, [isLost]);
  const since = Date.now() - seat.lostAt;
  if (!isLost || since < NOTICED_MS) return null;
  return (
    <div class="cw-notice cw-kernel cw-patient">
      <p role="alert">{seat.say(since < GONE_MS ? "lost" : "gone")}</p>
      {since >= GONE_MS && <OwnAnswers seat={seat} />}
    </div>
  );
}
