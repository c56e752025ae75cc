"""The words and signs in which cards are written."""

SHAPES = ("square", "triangle", "circle", "x")
MORE_SHAPES = ("star", "heart", "diamond", "hexagon", "moon", "pentagon")
WILDS = ("wild", "blank")
VERSUS = ("against", "versus", "vs")
FILLERS = ("and", "of", "as", "card")

SIGNS = {
    sign: shape
    for shape, signs in {
        "square": "■□▪▫◼◻◾◽⬛⬜🟥🟦🟧🟨🟩🟪🟫",
        "triangle": "▲△▴▵▼▽∆🔺🔻🔼",
        "circle": "●○◯⬤⚫⚪⭕🔴🔵🟠🟡🟢🟣🟤",
        "x": "✕✖✗✘×⨯╳❌❎",
        "star": "★☆⭐",
        "heart": "♥♡❤",
        "diamond": "◆◇♦♢🔶🔷",
        "hexagon": "⬢⬡⬣",
        "moon": "☾☽🌙",
        "pentagon": "⬟⬠",
    }.items()
    for sign in signs
}
OTHER_NAMES = {
    **{f"{shape}s": shape for shape in (*SHAPES, *MORE_SHAPES)},
    "cross": "x",
    "crosses": "x",
    "wildcard": "wild",
}
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)
RESERVED = frozenset((*WILDS, *VERSUS, *FILLERS, *NUMBER_WORDS))
