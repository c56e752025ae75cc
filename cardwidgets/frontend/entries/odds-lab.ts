import { Lab } from "../fourcard/lab/Lab";
import { mount } from "../support/mount";

export default mount(Lab);
