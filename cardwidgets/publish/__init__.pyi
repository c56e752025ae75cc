# The public names. Each loads on first use.
from .cut_outs import cut_out_deck as cut_out_deck
from .lessons import teachers_guide as teachers_guide
from .paper import Printable as Printable
from .puzzle_sheets import puzzle_sheet as puzzle_sheet
from .rules_cards import rules_card as rules_card
from .worksheets import answer_key as answer_key
from .worksheets import worksheet as worksheet
