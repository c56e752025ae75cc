import { mount } from "../shared/host/mount";
import { Puzzle } from "../tennis/puzzle/Puzzle";

export default mount(Puzzle);
