import { RoundStepper } from "../fourcard/RoundStepper";
import { mount } from "../shared/mount";

export default mount(RoundStepper);
