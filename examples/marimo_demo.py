"""The widgets in marimo. Start it with `marimo run examples/marimo_demo.py`, or `marimo edit`."""

# In marimo a cell is a function, which ends in the thing to show.
# ruff: noqa: ANN001, ANN202, B018

import marimo

app = marimo.App(width="medium", app_title="Catgirl Tennis and 4 Card!")


@app.cell
def _():
    import marimo as mo

    import cardwidgets as cw

    mo.md("# Catgirl Tennis and 4 Card!\n4 Card! is by Nicholas Walter and Ross Accarrino.")
    return cw, mo


@app.cell
def _(cw, mo):
    comparer = cw.ShotComparer("K♣ 6♦", "J♥ Q♠")
    # Setting this state reruns the cells that read it.
    verdict, set_verdict = mo.state(comparer.verdict)
    comparer.observe(lambda change: set_verdict(change.new), "verdict")
    comparer
    return (verdict,)


@app.cell
def _(mo, verdict):
    mo.md(f"In Python, the verdict's `rule` is now `{verdict().rule}`.")


@app.cell
def _(cw):
    cw.RallyStepper("2♣ 3♦, 6♥ 7♠, Q♦, A♠, 2♥, pass")


@app.cell
def _(cw):
    cw.TennisTable(rules=cw.tennis.Rules(points_to_win=3))


@app.cell
def _(cw):
    cw.FourCardTable()


if __name__ == "__main__":
    app.run()
