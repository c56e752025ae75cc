import { Desk } from "../room/desk/Desk";
import { mount } from "../shared/host/mount";

export default mount(Desk);
