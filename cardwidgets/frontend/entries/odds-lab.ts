import { Lab } from "../fourcard/lab/Lab";
import { mount } from "../shared/mount";

export default mount(Lab);
