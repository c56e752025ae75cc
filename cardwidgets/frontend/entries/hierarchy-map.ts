import { HierarchyMap } from "../map/HierarchyMap";
import { mount } from "../support/mount";

export default mount(HierarchyMap);
