import pytest

import cardwidgets as cw
from cardwidgets import tennis


def test_a_notebook_shows_the_learners_line_and_the_cause_and_no_library_code():
    with pytest.raises(cw.NotationError) as refusal:
        tennis.rally("K Q, 1")
    where, cause = refusal.value._render_traceback_()
    assert where.endswith('tennis.rally("K Q, 1")')
    assert cause == 'NotationError: Shot 2: There is no card "1". Did you mean A?'
