"""What a learner has done from day to day, and what that makes due."""
