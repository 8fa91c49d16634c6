"""The lexicon's polarity against SLIDE's votes, from which it was not copied."""

from pathlib import Path
from statistics import mean

from spacy_mwe.kinds import IDIOM
from spacy_mwe.lexicon.shipped import read_senses
from spacy_mwe.storage.tables import read_table

_POLARITIES = {"negative": -1, "neutral": 0, "positive": 1}


def polarity_scores(path: Path) -> dict[str, float]:
    """Of each shared idiom's commonest sense. SLIDE marks the idioms that had no majority."""
    rows = (row for row in read_table(path) if not row["FilterOut(X)"])
    pairs = [
        (senses[0].polarity or 0, _POLARITIES[row["Maj. Label"]])
        for row in rows
        if row["Maj. Label"] in _POLARITIES and (senses := read_senses(IDIOM, row["Idiom"]))
    ]
    return {
        "SLIDE polarity agreement": mean(own == voted for own, voted in pairs),
        "SLIDE polarity opposite": mean(own * voted < 0 for own, voted in pairs),
    }
