/** Kept work, offered back: the latest on one line, and all of it in the menu. */

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Action } from "../../scenes";
import { Button } from "../controls/Button";
import { Control, type Controlled, DoneContext } from "../shell/Bar";
import type { KeptWork } from "./keeping";
import type { Kept } from "./store";
import "./offers.css";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function Summary({ of: { summary, time } }: { of: Kept }): JSX.Element {
  return (
    <p title={summary}>
      <bdi>{summary}</bdi> <small>{WHEN.format(time)}</small>
    </p>
  );
}

export function Offer({ kept, ...controlled }: Controlled & { kept: KeptWork }): JSX.Element {
  const { host, offer, wentOn, stored, work, settings } = kept;
  const download = host.get("_actions").find(({ label }: Action) => label === "Download");
  const isAtRisk = settings.public && work.finished && download;
  const warning = stored ? isAtRisk && host.say("unsafe") : host.say("unstored");
  return (
    <div
      class="cw-offers cw-not-presented"
      data-cw-work={host.get("_work_id")}
      data-cw-view={host.view}
    >
      {(offer || wentOn) && (
        <div key={wentOn || offer?.key} class="cw-row cw-note cw-offer">
          {wentOn ? <p>{host.say("goingOn")}</p> : offer && <Summary of={offer} />}
          <Button
            primary={!wentOn}
            once
            onClick={() => (wentOn ? kept.startAgain() : offer && kept.resume(offer))}
          >
            {wentOn ? "Start again" : "Resume"}
          </Button>
          <Button icon="close" iconOnly once onClick={() => kept.passOver()}>
            Not now
          </Button>
        </div>
      )}
      {warning && (
        <div class="cw-row cw-note">
          <p>{warning}</p>
          {download && <Control action={{ ...download, look: "primary" }} {...controlled} />}
        </div>
      )}
    </div>
  );
}

export function KeptList({ kept }: { kept: KeptWork }): JSX.Element {
  const onResume = useContext(DoneContext);
  const resume = (wanted: Kept): void => {
    void kept.resume(wanted);
    onResume();
  };
  return (
    <div class="cw-kept-list">
      <b>{kept.host.say("keptList")}</b>
      {kept.others.map((each) => (
        <div key={each.key} class="cw-row">
          <Summary of={each} />
          <Button once onClick={() => resume(each)}>
            Resume
          </Button>
          <Button once onClick={() => kept.forget(each)}>
            Forget it
          </Button>
        </div>
      ))}
    </div>
  );
}
