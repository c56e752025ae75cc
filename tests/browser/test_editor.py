import io
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from cardwidgets.core.links import parse_fragment
from tests.browser.checks import assert_accessible, assert_fits, button, in_menu

CELL = 'walk = cw.Walkthrough("# Start\\n## Page\\nHello.")\nwalk'
WRITTEN = "# Mine\n\n## Serve\nA <b>first</b> try.\n```tennis\nBen: 7\nYou: ? 8\n```\n"


def editing(notebook):
    """The editor, its text box and its preview."""
    widget = notebook.show(CELL)
    button(widget, "Menu").click()
    button(widget, "Edit").click()
    editor = notebook.page.get_by_role("group", name="Editor")
    return editor, editor.get_by_label("Walkthrough text"), notebook.page.locator(".cw-walk")


def test_write_break_and_mend_a_walkthrough(notebook):
    page = notebook.page
    editor, box, preview = editing(notebook)
    box.fill(WRITTEN)
    expect(preview).to_contain_text("A <b>first</b> try.")

    # The 8 becomes a 6, which is not good enough.
    for key in ("Control+End", "ArrowUp", "ArrowUp", "End", "Backspace", "6"):
        box.press(key)
    slip = editor.get_by_role("button", name="Line 7:")
    expect(slip).to_contain_text("is not good enough")
    expect(editor.locator(".cw-slip")).to_have_text("You: ? 6")
    expect(preview).to_contain_text("A <b>first</b> try.")
    assert notebook.python("print('? 8' in walk.source)") == "True"
    assert_accessible(editor)

    # Running the cell again loses nothing, slip and all.
    editor, box, preview = editing(notebook)
    button(preview, "Resume").click()
    slip.click()
    page.keyboard.press("Backspace")
    page.keyboard.type("9")
    expect(editor).to_contain_text("No slips. One page.")
    mended = WRITTEN.replace("? 8", "? 9")
    expect(box).to_have_value(mended)

    editor.get_by_label("Example").select_option(label="Your own question")
    button(editor, "Insert").click()
    expect(preview).to_contain_text("Why keep a face card?")
    box.press("Control+Home")
    expect(preview).to_contain_text("Page 1 of 2")
    box.press("Control+z")
    expect(box).to_have_value(mended)
    expect(editor).to_contain_text("No slips. One page.")

    with page.expect_download() as download:
        in_menu(editor, "Download").click()
    assert download.value.suggested_filename == "mine.md"
    assert Path(download.value.path()).read_text() == mended
    box.fill("")
    expect(editor).to_contain_text("starts with its title")
    editor.locator("input[type=file]").set_input_files(download.value.path())
    expect(box).to_have_value(mended)

    button(editor, "Copy link").click()
    dialog = page.get_by_role("dialog", name="Link")
    dialog.get_by_label("Site address").fill("example.org/cards")
    page.keyboard.press("Enter")
    address = dialog.get_by_role("textbox", name="Link").input_value()
    assert parse_fragment(address).text == mended
    code = Image.open(io.BytesIO(dialog.get_by_role("img", name="QR code").screenshot()))
    assert zxingcpp.read_barcode(code.convert("L")).text == address
    assert code.height > 0.8 * page.viewport_size["height"]
    expect(button(dialog, "Close")).to_be_in_viewport(ratio=1)
    button(dialog, "Close").click()

    page.set_viewport_size({"width": 360, "height": 740})
    assert_fits(editor)
    button(editor, "Done").click()
    expect(editor).to_have_count(0)
    assert notebook.python("print(walk.title)") == "Mine"


def test_reloading_twice_gives_one_offer_which_works(notebook):
    page = notebook.page
    _, box, preview = editing(notebook)
    for words in ("first", "second"):
        box.fill(WRITTEN.replace("first", words))
        expect(preview).to_contain_text(f"A <b>{words}</b> try.")
        button(preview, "Next").click()
    for _ in range(2):
        notebook.reload()
        _, box, preview = editing(notebook)
        expect(button(page, "Resume")).to_have_count(1)
        button(preview, "Menu").click()
        expect(button(page, "Forget it")).to_have_count(1)
        button(preview, "Resume").last.click()
        expect(box).to_have_value(WRITTEN.replace("first", "second"))
        expect(button(page, "Resume")).to_have_count(0)

    # What Python never heard of is kept too.
    notebook.restart_kernel()
    box.fill(WRITTEN)
    button(notebook.show(CELL), "Resume").click()
    expect(box).to_have_value(WRITTEN)


def test_typing_that_is_rubbed_out_leaves_no_draft_but_an_emptied_box_does(notebook):
    _, box, preview = editing(notebook)
    for key, last in (("Control+End", "Hello."), ("x", "Hello.x"), ("Backspace", "Hello.")):
        box.press(key)
        expect(preview.get_by_text(last, exact=True)).to_be_visible()
    notebook.page.wait_for_function("!Object.values(localStorage).join().includes('Hello.')")
    expect(button(preview, "Resume")).to_have_count(0)

    box.press("y")
    expect(preview).to_contain_text("Hello.y")
    box.fill("")
    button(preview, "Resume").click()
    expect(box).to_have_value("# Start\n## Page\nHello.y")
