import { RallyStepper } from "../rally/RallyStepper";
import { mount } from "../shared/mount";

export default mount(RallyStepper);
