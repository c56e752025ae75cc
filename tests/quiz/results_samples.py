"""Results files, good and bad."""

import csv
import io
from pathlib import Path

from cardwidgets import tennis

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAMPLES / "results-2.csv"
TEXT = SAMPLE.read_bytes().decode()
TEXT_1 = (SAMPLES / "results-1.csv").read_bytes().decode()


def rows_of(text, **dialect):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff")), **dialect))


def resaved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


# Each name, and its cell.
NAMES = [
    ("=1+1", "'=1+1"),
    ("+44", "'+44"),
    ("-x", "'-x"),
    ("@me", "'@me"),
    ("＝1+1", "'＝1+1"),
    ("007", "'007"),
    ("March 3", "'March 3"),
    ("TRUE", "'TRUE"),
    ("'t Hooft", "''t Hooft"),
    ("</script>", "'</script>"),
    ("Zoë, 李", "Zoë, 李"),
    ('Jo "J";=1', 'Jo "J";=1'),
    ("May", "May"),
    ("Kim", "Kim"),
    ("Åsa", "Åsa"),
    ("µ", "'µ"),
    ("Μαρία", "Μαρία"),
    ("", ""),
]

HEAD, *BODY = rows_of(TEXT)
RESAVED = {
    "unquoted": resaved([HEAD, *BODY]),
    "semicolons": resaved([HEAD, *BODY], delimiter=";"),
    "unicode text": resaved([HEAD, *BODY], delimiter="\t").encode("utf-16"),
    "windows-1252": resaved([HEAD, *BODY]).encode("cp1252", errors="replace"),
    "old mac": resaved([HEAD, *BODY], lineterminator="\r"),
    "sep line": "sep=;\n" + resaved([HEAD, *BODY], delimiter=";"),
    "title and total": resaved([["Class 7b"], [], HEAD, *BODY, [""] * 13, ["Total", "", "7"]]),
    "total under Question": resaved([HEAD, *BODY, [*[""] * 5, "Total", "", "", "4"]]),
    "one name decomposed": "Zoe\u0308".join(TEXT.rsplit("Zoë", 1)),
    "sorted": resaved([HEAD, *reversed(BODY)]),
    "columns moved and added": resaved([[*reversed(row), "x"] for row in (HEAD, *BODY)]),
    "upper-case header": resaved([[f" {name.upper()} " for name in HEAD], *BODY]),
    "decimals": resaved([HEAD, *([*r[:2], f"{r[2]}.0", f"{r[3]},00", *r[4:]] for r in BODY)]),
    "semicolons and quotes": TEXT.replace('",', '";').replace(",7,", ";7;"),
    "bars": resaved([HEAD, *BODY], delimiter="|"),
    "number last": resaved(([*r[:2], *r[3:], r[2]] for r in (HEAD, *BODY)), delimiter=";"),
    "no byte-order mark": TEXT[1:],
    "header again": resaved([HEAD, *BODY[:2], HEAD, *BODY[2:]]),
    "a title that says code": resaved([["Code", "7b"], HEAD, *BODY]),
    "capitals": resaved(
        [HEAD, *([*r[:4], r[4].title(), *r[5:10], *map(str.upper, r[10:])] for r in BODY)]
    ),
    "hands retyped": TEXT.replace("both-draw=21, point=3", "both-draw = 21,point = 3"),
}

# Each file, and what Python says of it.
REFUSED = [
    ("", "empty"),
    ("a,b\n1,2", "not a quiz's results"),
    (tennis.Game(seed=1).to_text(), "a saved game"),
    (b"PK\x03\x04\x00\x00\xff\x00\x00", "not a text file"),
    (TEXT.replace('"Part"', '"Part'), "lost a column"),
    (resaved([*row, row[0]] for row in (HEAD, *BODY)), 'Line 1: The column "Name" comes twice'),
    (TEXT_1.replace('"Format"', '"Format'), "never closed"),
    (resaved([HEAD]), "no questions"),
    (resaved([HEAD, *BODY[:-1]]), "cut short: question 7 of 7"),
    (TEXT[:-60], "Line 8: This row is cut short"),
    (resaved(row[:10] + row[11:] for row in (HEAD, *BODY)), 'lost a column.*"Code"'),
    (TEXT.replace("results 2", "results 3"), "Line 2: .*newer"),
    (TEXT.replace("from J Q", "from Z Q"), 'Line 3: Cannot read "Z"'),
    (TEXT.replace('"shot 4"', '"shot 40"'), "Line 4: .*not an answer"),
    (TEXT.replace('"shot 4"', '""'), "Line 4: .*emptied"),
    (TEXT.replace('"quiz"', '"quiz."', 1), "Line 2: Part must be"),
    (TEXT.replace("point=3", "pint=3"), "Line 5: A show of hands"),
    (TEXT.replace('"Zoë"', '"Zoë B"', 1), "Line 3: Name, Quiz, Of and Attempt must"),
    (TEXT_1 * 2, "2 sets of results"),
    (TEXT[:-8], "Line 8: Attempt has been changed or cut short"),
    (TEXT.replace("kqzm", "zzzz", 1), "Line 3: Name, Quiz, Of and Attempt must"),
    ("x" * 2_000_001, "limit of 2 MB"),
]
