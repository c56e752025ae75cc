import { h } from "preact";
import { CourtWidget } from "../rally/CourtWidget";
import type { RallyTraits } from "../rally/scene";
import { mount } from "../support/mount";

export default mount<RallyTraits>(({ host }) => h(CourtWidget, { host, name: "Tennis table" }));
