import { render } from "preact";
import "../hosts/languages";
import { Learner } from "../room/learner/Learner";

const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const box = document.createElement("div");
document.querySelector("main")?.append(box);
render(<Learner setup={setup} />, box);
