import { Quiz } from "../quiz/Quiz";
import { mount } from "../support/mount";

export default mount(Quiz);
