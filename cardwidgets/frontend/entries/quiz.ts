import { Quiz } from "../quiz/Quiz";
import { mount } from "../shared/mount";

export default mount(Quiz);
