"""What the shipped weights were made from, so that a test can tell when they are out of step."""

from hashlib import blake2b
from pathlib import Path

from spacy_mwe.kinds import get_kinds
from spacy_mwe.lexicon.shipped import read_entries, read_senses
from spacy_mwe.models.encoder import ENCODER
from spacy_mwe.storage.arrays import Arrays, pack_strings, read_model_file


def _digest(parts: list[bytes]) -> str:
    return blake2b(b"\0".join(parts), digest_size=12).hexdigest()


def lexicon_digest() -> str:
    """Of all that the models learn from. A gloss, a level or the order of senses may change."""
    rows = (
        (*entry, sorted((s.id, s.is_idiomatic, s.examples) for s in read_senses(kind, entry.lemma)))
        for kind in get_kinds()
        for entry in read_entries(kind)
    )
    return _digest([repr(row).encode() for row in rows])


def labels_digest(assets: Path) -> str:
    paths = sorted([*assets.glob("labels/*.tsv"), *assets.glob("sentences/*.tsv")])
    # Reading as text undoes a checkout's change of line ends.
    return _digest([path.read_text("utf8").encode() for path in paths])


def provenance(assets: Path, encoder_folder: Path) -> Arrays:
    digests = {
        "made_from_lexicon": lexicon_digest(),
        "made_from_labels": labels_digest(assets),
        "made_from_encoder": _digest(
            [read_model_file(encoder_folder / ENCODER)["graph"].tobytes()]
        ),
    }
    return {name: pack_strings([digest]) for name, digest in digests.items()}
