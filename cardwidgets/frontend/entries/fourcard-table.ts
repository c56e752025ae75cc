import { Table } from "../fourcard/Table";
import { mount } from "../shared/mount";

export default mount(Table);
