import { Comparer } from "../comparer/Comparer";
import { mount } from "../support/mount";

export default mount(Comparer);
