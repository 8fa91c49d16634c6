import io
import pickle

import numpy as np
import pytest
import spacy

from spacy_mwe.models import shipped

TEXT = "After they broke the ice, she ran up a bill and spilled the beans."


@pytest.fixture
def saved(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    return tmp_path


@pytest.mark.parametrize("method", ["neural", "fast"])
def test_a_saved_pipeline_keeps_its_own_weights_and_settings(make_nlp, results, tmp_path, method):
    nlp = make_nlp(method=method, threshold=0.25)
    shipped_results = results(nlp(TEXT))
    for _, pipe in nlp.pipeline:
        output = pipe.method.network.model.get_ref("output")
        output.set_param("W", output.get_param("W") / 2)
    expected = results(nlp(TEXT))
    assert expected != shipped_results

    nlp.to_disk(tmp_path)
    from_bytes = make_nlp(method=method, threshold=0.25).from_bytes(nlp.to_bytes())
    for copy in (spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert results(copy(TEXT)) == expected
        assert copy.get_pipe("vpc_recognizer").threshold == 0.25


def test_a_saved_pipeline_holds_no_copy_of_the_encoder(saved):
    sizes = [path.stat().st_size for path in saved.rglob("*") if path.is_file()]
    parts = [(shipped.MODELS / name).stat().st_size for name in ("encoder.npz", "pieces.npz")]
    assert max(sizes) < min(parts)
    assert sum(sizes) < max(parts)


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a changed byte": lambda data: data[:70_000] + bytes([data[70_000] ^ 1]) + data[70_001:],
    "a pickle": lambda data: pickle.dumps({"version": 1}),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["weights.npz", "vectors.npz", "heads.npz"])
def test_a_damaged_file_is_named(nlp, saved, name, damage):
    path = saved / "vpc_recognizer" / name
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    with pytest.raises(ValueError, match=f"{name} is damaged.*save or copy the pipeline again"):
        nlp.get_pipe("vpc_recognizer").from_disk(path.parent)


def test_a_missing_file_is_named(saved):
    (saved / "idiom_classifier/weights.npz").unlink()
    with pytest.raises(ValueError, match=r"weights\.npz.*missing"):
        spacy.load(saved)


def test_damaged_shipped_weights_ask_for_a_reinstall(monkeypatch, tmp_path):
    (tmp_path / "weights.npz").write_bytes(b"not an archive")
    monkeypatch.setattr(shipped, "MODELS", tmp_path)
    shipped.shipped_weights.cache_clear()
    with pytest.raises(ValueError, match="Reinstall spacy_mwe"):
        spacy.blank("en").add_pipe("vpc_recognizer")


@pytest.mark.parametrize("data", [b"", b"\x80", b"\x07", b"plain words"])
def test_damaged_bytes(nlp, data):
    with pytest.raises(ValueError, match="bytes given to vpc_recognizer is damaged"):
        nlp.get_pipe("vpc_recognizer").from_bytes(data)


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"version": np.array(3)}, "newer spacy_mwe"),
        ({"version": np.array(1)}, "it lacks"),
        ({"version": np.array(2)}, "it lacks"),
        ({"version": np.array([print], object)}, "damaged"),
    ],
)
def test_foreign_archives_are_refused(saved, arrays, message):
    file = io.BytesIO()
    np.savez(file, **arrays)
    (saved / "idiom_classifier/weights.npz").write_bytes(file.getvalue())
    with pytest.raises(ValueError, match=message):
        spacy.load(saved)
