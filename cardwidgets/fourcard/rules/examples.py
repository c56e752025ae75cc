"""The two rounds that the printed rules work through."""

EXAMPLES = (
    "square 4 against square 2",
    "triangle 1, circle 3, circle 4, x 4 against square 2, square 3, x 2, triangle 3",
)
