import { Practice } from "../practice/Practice";
import { mount } from "../shared/host/mount";

export default mount(Practice);
