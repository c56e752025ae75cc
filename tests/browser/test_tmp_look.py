from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import in_menu
from tests.browser.lab import screenshot
from tests.browser.test_sitting import *
from tests.browser.test_sitting import CASES

del test_a_sitting_loses_nothing, test_every_widget_has_a_case


def test_look(notebook):
    cases = CASES[5:]
    cells = [f"cw.{c.made}" for c in cases]
    notebook.show(*cells)
    expect(notebook.widgets).to_have_count(6)
    for w, c in zip(notebook.widgets.all(), cases):
        c.work(w)
    notebook.widgets.first.get_by_label("Your name").fill("Zoë ")
    notebook.page.wait_for_timeout(800)
    notebook.run_all()
    expect(button(notebook.widgets, "Resume")).to_have_count(6)
    for width, menu in ((512, False), (512, True), (1000, False)):
        notebook.page.set_viewport_size({"width": width, "height": 1500})
        ims = []
        for i, w in enumerate(notebook.widgets.all()):
            if menu:
                in_menu(w, "x")
            if width == 1000:
                in_menu(w, "Resume").click()
                notebook.page.wait_for_timeout(700)
            screenshot(w, f"/tmp/keeper-s{i}.png")
            im = Image.open(f"/tmp/keeper-s{i}.png")
            ims.append(im.crop((0, 0, im.width, 620)))
        n = 6 if width < 600 else 2
        W = ims[0].width + 10
        out = Image.new("RGB", (W * n, 630 * (6 // n)), "gray")
        for i, im in enumerate(ims):
            out.paste(im, (W * (i % n), 630 * (i // n)))
        out.save(f"/tmp/keeper-look-{width}-{menu}.png")
