import { HierarchyMap } from "../map/HierarchyMap";
import { mount } from "../shared/mount";

export default mount(HierarchyMap);
