import { Table } from "../fourcard/Table";
import { mount } from "../support/mount";

export default mount(Table);
