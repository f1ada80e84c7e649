"""A benchmark that measured nothing fails."""

import pytest

from benchmarks import bare
from benchmarks.load import NoSamples, Tally, first_way_on, is_lit, percentile
from tests import reading

MEASURED = {"moves": 2, "seconds": 1, "to_next_hand": [0.1, 0.2], "table_lags": [0.5, 1.5]}


def test_a_percentile_needs_a_sample():
    assert percentile([3, 1, 2], 0.5) == 2
    with pytest.raises(NoSamples):
        percentile([], 0.5)


@pytest.mark.parametrize("gap", [{"moves": 0}, {"to_next_hand": []}, {"table_lags": []}])
def test_a_tally_with_a_gap_is_not_printed(gap):
    assert "p99 200 ms; table at most 1.5 s behind" in str(Tally(**MEASURED))
    with pytest.raises(NoSamples):
        str(Tally(**MEASURED | gap))


def test_a_hand_on_turn_is_told_from_a_waiting_one():
    assert (is_lit(bare.LIT), is_lit(bare.WAITING)) == (True, False)


def test_the_button_chosen_by_its_id_is_the_one_that_a_reader_would_press():
    label = reading.next_press(bare.LIT.components)
    assert first_way_on(bare.LIT) == reading.lit(bare.LIT.components)[label]["custom_id"]
    assert first_way_on(bare.WAITING) is None
