import { Referee } from "../referee/Referee";
import { mount } from "../shared/host/mount";

export default mount(Referee);
