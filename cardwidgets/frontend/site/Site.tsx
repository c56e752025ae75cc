/** The front page. The first games need no Python, which loads while they are played. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { randomId } from "../shared/host/ids";
import { StandIn } from "../shared/host/standIn";
import type { Contents, Game } from "./contents";
import { Drawn } from "./Drawn";
import { Live } from "./Live";
import { Failure, shareDone } from "./Loading";
import { GoOn, Lessons } from "./Onward";
import { type Progress, recall, remember } from "./progress";
import { type Python, usePython } from "./python";
import { QuizMaker } from "./QuizMaker";
import { isLink, REFEREES, type Section, TABLES, useFragment, VIEWS } from "./routes";
import "./site.css";

interface Props {
  contents: Contents;
  python: Python;
}

const ABOUT: Record<Game, string> = {
  tennis:
    "In Catgirl Tennis, two players hit shots of one or more cards back and forth. Each shot " +
    "must be at least as good as the last. This first game takes about five minutes.",
  fourcard:
    "In 4 Card!, two players each turn up one of four face-down cards, and the shapes and " +
    "numbers decide who scores. This first game takes about three minutes.",
};

function FirstGame(props: { contents: Contents; game: Game; finished(): void }): JSX.Element {
  const { contents, game, finished } = props;
  const [model] = useState(() => {
    const { traits, end } = contents.firstGames[game];
    const page = { _esm: contents.script, _offline: true };
    const keeping = { _work_id: randomId(), _goes_on: () => true };
    const made = new StandIn({ ...traits, ...page, ...keeping, _play_at: `#${TABLES[game]}` });
    made.on("change:page", () => made.get("page") >= end && finished());
    return made;
  });
  return <Drawn model={model} />;
}

function Header(props: { python: Python; section?: Section; game: Game }): JSX.Element {
  const state = usePython(props.python);
  const link = (section: Section, route: string, words: string, more = ""): JSX.Element => (
    <a
      href={`#${route}`}
      aria-label={more ? `${words} ${more}` : undefined}
      aria-current={section === props.section ? "page" : undefined}
    >
      {words}
    </a>
  );
  return (
    <header class="site-header">
      <div>
        <h1>Catgirl Tennis and 4 Card!</h1>
        <nav aria-label="Site">
          {link("learn", props.game, "Learn")}
          {link("play", TABLES[props.game], "Play")}
          {link("practice", "practice", "Practice")}
          {link("referee", REFEREES[props.game], "Referee")}
          {link("compare", "compare", "Compare", "any two shots")}
          {link("lessons", "lessons", "Lessons")}
          {link("make", "make", "Make", "your own")}
        </nav>
      </div>
      {state.is === "loading" && (
        <label class="site-loading">
          <small>
            Loading <span class="site-wide">Python</span> {Math.round(100 * shareDone(state))}%
          </small>
          <progress value={shareDone(state)} />
        </label>
      )}
    </header>
  );
}

function Tabs({ route, progress }: { route: string; progress: Progress }): JSX.Element | null {
  const section = VIEWS[route]?.section;
  const tabs = Object.entries(VIEWS).filter(([, view]) => view.tab && view.section === section);
  if (tabs.length === 0) return null;
  return (
    <nav class="site-tabs" aria-label={section === "make" ? "What to make" : "Game"}>
      {tabs.map(([name, { tab, game }]) => (
        <a key={name} href={`#${name}`} aria-current={name === route ? "page" : undefined}>
          {tab}
          {section === "learn" && game && progress[game] && (
            <span role="img" aria-label="finished">
              {" ✓"}
            </span>
          )}
        </a>
      ))}
    </nav>
  );
}

export function Site({ contents, python }: Props): JSX.Element {
  const state = usePython(python);
  const fragment = useFragment();
  const [progress, setProgress] = useState(() => recall("."));
  // The offer is made once, as things stood on arrival, so it never pushes a game about.
  const [goOn] = useState(() => <GoOn contents={contents} progress={progress} />);
  const note = (news: Progress): void => {
    remember(".", news);
    setProgress((old) => ({ ...old, ...news }));
  };
  const lastGame = progress.game === "fourcard" ? "fourcard" : "tennis";
  const known = isLink(fragment) || Object.hasOwn(VIEWS, fragment);
  const route = known ? fragment : lastGame;
  const view = isLink(route) ? undefined : VIEWS[route];
  // A view that has been shown is only hidden, so that its game is there to come back to.
  const visited = useRef(new Set<string>()).current;
  if (view) visited.add(route);

  useLayoutEffect(() => {
    document.title = view?.title ?? "Catgirl Tennis and 4 Card!";
    if (view?.game) note({ game: view.game });
    if (state.is === "failed" && needsPython) python.start();
  }, [route]);

  useEffect(() => {
    // Someone who is saving data gets Python only on asking for what needs it.
    if (!(navigator as { connection?: { saveData: boolean } }).connection?.saveData) python.start();
    addEventListener("online", () => python.state.is === "failed" && python.start());
  }, []);

  const drawn = (name: string): JSX.Element | null => {
    const { section, game, shared } = VIEWS[name] ?? {};
    if (section === "learn" && game) {
      return <FirstGame contents={contents} game={game} finished={() => note({ [game]: true })} />;
    }
    if (name === "make-quiz") return <QuizMaker python={python} starter={contents.starterQuiz} />;
    return name === "lessons" ? null : <Live python={python} what={name} shared={shared} />;
  };
  const needsPython = view?.section !== "learn" && route !== "lessons";
  // A game has the screen to itself, and the site's own words follow it.
  const isScreen = route !== "lessons";
  const isMaking = view?.section === "make";
  const screen = isMaking ? "site-screen site-making" : "site-screen";

  return (
    <>
      <Header python={python} section={view?.section} game={view?.game ?? lastGame} />
      <main class={["make", "make-quiz"].includes(route) ? "site-main site-roomy" : "site-main"}>
        <div class={isScreen ? screen : undefined}>
          {!known && goOn}
          <Tabs route={route} progress={progress} />
          {[...visited].map((name) => (
            <section key={name} hidden={name !== route} aria-label={VIEWS[name]?.title}>
              {drawn(name)}
            </section>
          ))}
          {!view && (
            <section aria-label="A shared link">
              <Live key={route} python={python} what="link" text={route} />
            </section>
          )}
        </div>
        <div class={view?.shared && !isMaking ? "site-below site-sharing" : "site-below"}>
          {!isMaking && <Tabs route={route} progress={progress} />}
          {view?.help && <p class="site-help">{view.help}</p>}
          {view?.section === "learn" && view.game && <p class="site-about">{ABOUT[view.game]}</p>}
        </div>
        {!needsPython && <Failure python={python} state={state} />}
        {!needsPython && <Lessons contents={contents} />}
      </main>
    </>
  );
}
