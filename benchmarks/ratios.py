"""Printing a figure beside its baseline."""


def report(what: str, ours: float, baseline: str, theirs: float, unit: str, target: str) -> None:
    """One line: our figure, the baseline's, their ratio and what that should be."""
    digits = 0 if min(ours, theirs) >= 100 else 1
    figures = f"{ours:,.{digits}f} {unit} against {theirs:,.{digits}f} for {baseline}"
    print(f"{what}: {figures}: {ours / theirs:.2f}× ({target})", flush=True)
