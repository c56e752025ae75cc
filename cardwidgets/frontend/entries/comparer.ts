import { Comparer } from "../comparer/Comparer";
import { mount } from "../shared/mount";

export default mount(Comparer);
