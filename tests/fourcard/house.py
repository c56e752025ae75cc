"""Every combination of house rules."""

from itertools import product

SCORING_RULES = [
    {"tie": tie, "same_number": same_number, "look": look}
    for tie, same_number, look in product(
        ("nobody", "both", "follow-up"), ("follow-up", "nobody"), (False, True)
    )
]
EVERY_RULE = [
    {**house, "leftovers": leftovers}
    for house in SCORING_RULES
    for leftovers in ("discard", "keep")
]
