import os

import pytest

import cardwidgets as cw
from cardwidgets import tennis


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch, failing):
    file = tmp_path / "final.game"
    file.write_text("the old game")

    def full(*_arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, failing, full)
    with pytest.raises(cw.RecordError, match=r"final\.game.*no space left"):
        tennis.Game().save(file)
    assert file.read_text() == "the old game"
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither by default.")
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    file, link = tmp_path / "real.game", tmp_path / "link.game"
    file.touch(0o600)
    link.symlink_to(file)
    tennis.Game(seed=5).save(link)
    assert link.is_symlink()
    assert (cw.load(file).seed, file.stat().st_mode & 0o777) == (5, 0o600)


def test_an_impossible_place_is_named(tmp_path):
    with pytest.raises(cw.RecordError, match=r"Cannot save .*nowhere.*no such file"):
        tennis.Game().save(tmp_path / "nowhere" / "a.game")
    with pytest.raises(cw.RecordError, match=r"Cannot open .*missing\.game"):
        cw.load(tmp_path / "missing.game")
    with pytest.raises(cw.RecordError, match="Cannot open"):
        cw.load(tmp_path)
    with pytest.raises(cw.RecordError, match="text or a path"):
        cw.load(None)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not a text file"),
        (b"2 3, 6 7, Q\0, pass", "it is damaged"),
        (b"Dear Ana, hello", "not a record, and cannot be read as a rally"),
        (b" " * 2_000_001, "limit of 2 MB"),
    ],
    ids=["empty", "picture", "stray zero", "letter", "large"],
)
def test_another_kind_of_file_is_refused(tmp_path, content, words):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(cw.RecordError, match=words):
        cw.load(tmp_path / "file")
