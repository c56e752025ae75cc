import type { JSX } from "preact";
import type { CourtHost } from "../rally/scene";
import { Button } from "../shared/Button";
import { Download, Open } from "../shared/Files";
import { OpponentChoice } from "./NewGame";
import type { Playing } from "./playing";

interface Props {
  host: CourtHost;
  playing: Playing;
  settingUp: boolean;
  setSettingUp(open: boolean): void;
}

export function TableControls({ host, playing, settingUp, setSettingUp }: Props): JSX.Element {
  const { scene } = playing;
  const side = host.get("_place") === "side";
  const predict = host.get("predict");
  const nothingToReview = scene.step === 0 || scene.task.kind === "cover";
  return (
    <>
      {side && (
        <Button icon="previous" once onClick={() => host.set({ _place: "steps" })}>
          {host.get("_reviewing") ? "Back to the review" : "Back to the steps"}
        </Button>
      )}
      <Button icon="undo" short once off={!scene.canUndo} onClick={() => playing.ask("undo")}>
        Undo
      </Button>
      {side ? (
        <OpponentChoice
          scene={scene}
          value={scene.opponent}
          onChange={(opponent) => host.request("opponent", { opponent })}
        />
      ) : (
        <>
          <Button icon="add" short expanded={settingUp} onClick={() => setSettingUp(!settingUp)}>
            New game
          </Button>
          <Button
            icon="chart"
            short
            once
            off={nothingToReview}
            onClick={() => host.request("review")}
          >
            Review
          </Button>
        </>
      )}
      <Button
        icon="question"
        short
        pressed={predict}
        onClick={() => host.set({ predict: !predict })}
      >
        Predict
      </Button>
      <SaveGame record={scene.record} />
      {!side && <Open onFile={(data) => host.request("open", { data })} />}
    </>
  );
}

export function SaveGame({ record }: { record: string }): JSX.Element {
  return <Download fileName="catgirl-tennis.game" text={record} />;
}
