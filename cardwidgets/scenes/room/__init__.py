"""A class's room: the teacher's desk, and a learner's device."""
