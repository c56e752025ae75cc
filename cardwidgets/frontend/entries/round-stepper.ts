import { RoundStepper } from "../fourcard/RoundStepper";
import { mount } from "../support/mount";

export default mount(RoundStepper);
