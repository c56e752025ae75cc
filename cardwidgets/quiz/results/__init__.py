"""A learner's answers, their files, and merging those of a class."""
