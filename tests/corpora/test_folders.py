import bz2
import gzip
import io
import tarfile
from contextlib import contextmanager

import pytest

from spacy_mwe.corpora.inputs import CorpusError, find_inputs, read_input
from spacy_mwe.corpora.passages import Options

BNC = '<bncDoc><wtext><s n="1"><w c5="ITJ">Hello</w></s></wtext></bncDoc>'


def survey(path):
    """The texts, the files that were passed over with their reasons, and the errors."""
    texts, passed, errors = [], {}, []

    @contextmanager
    def guard():
        try:
            yield
        except CorpusError as error:
            errors.append(str(error).removeprefix(f"{path}/"))

    def note(file):
        passed[str(file.source).removeprefix(f"{path}/")] = file.reason

    with guard():
        for source in find_inputs(path, Options(), note):
            texts += [item.text for item in read_input(source, Options(), guard, note)]
    return texts, passed, errors


@pytest.fixture(params=["folder", "zip", "zip in a zip"])
def packed(request, tmp_path, zipped):
    def pack(files):
        if request.param == "folder":
            for name, content in files.items():
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_bytes(content)
            return survey(tmp_path)
        content = zipped(files.items())
        content = content if request.param == "zip" else zipped([("in.zip", content)])
        (tmp_path / "a.zip").write_bytes(content)
        texts, passed, errors = survey(tmp_path / "a.zip")
        return texts, {name.removeprefix("in.zip/"): why for name, why in passed.items()}, errors

    return pack


def test_each_file_is_read_or_named(packed):
    index = "enwiki-latest-pages-articles-multistream-index1.txt-p1p9.bz2"
    others = {
        "b.pdf": (b"", "a PDF file"),
        "c.txt": (b"%PDF-1.4", "a PDF file"),
        "d.csv": (b"text\nNo.", "a table, without --column"),
        "e.py": (b"no()", "no known suffix"),
        "f.html": (b"<img>", "no text"),
        ".g.txt": (b"No.", "hidden"),
        "Texts/notes.xml": (b"<notes/>", "XML of neither the BNC nor MediaWiki"),
        index: (bz2.compress(b"1:2:Give up"), "the index of a MediaWiki dump"),
    }
    files = {"a.txt": b"One.", "Texts/z.txt.gz": gzip.compress(b"Two.")}
    texts, passed, errors = packed(files | {name: other[0] for name, other in others.items()})
    assert (texts, errors) == (["Two.", "One."], [])
    assert passed == {name: other[1] for name, other in others.items()}


def test_only_the_papers_of_the_bnc_are_left_out(packed):
    papers = {"bnc/README.txt": b"No.", "bnc/Doc/guide.html": b"No."}
    texts, passed, _ = packed({"bnc/Texts/A/A0/A00.xml": BNC.encode(), "mine.txt": b"Hi."} | papers)
    assert (texts, set(passed)) == (["Hello", "Hi."], set(papers))


def test_nothing_to_read_is_an_error(tmp_path, zipped):
    (tmp_path / "a.xml").write_text("<notes/>")
    assert "holds no file to read (XML of neither" in survey(tmp_path)[2][0]
    (tmp_path / "a.zip").write_bytes(zipped([("a.pdf", ""), ("b.pdf", "")]))
    assert "holds no file to read (a PDF file: 2)" in survey(tmp_path / "a.zip")[2][0]


def test_twin_names_in_a_zip(read, zipped):
    passages = read("a.zip", zipped([("a.txt", "One."), ("a.txt", "Two."), ("./b.txt", "Three.")]))
    assert [(passage.source.split("a.zip/")[1], passage.text) for passage in passages] == [
        *[("a.txt", "One."), ("a.txt (2)", "Two."), ("b.txt", "Three.")]
    ]


def test_linked_folders_are_read_once(tmp_path):
    for name in ("corpus/real", "elsewhere"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "a.txt").write_text(name)
    links = {"again": "corpus/real", "far": "elsewhere", "up": "", "gone.txt": "none"}
    for name, target in links.items():
        (tmp_path / "corpus" / name).symlink_to(tmp_path / target)
    texts, passed, _ = survey(tmp_path / "corpus")
    assert (texts, set(passed)) == (["elsewhere", "corpus/real"], {"again", "up", "gone.txt"})


@pytest.mark.parametrize(("field", "value", "cause"), [(8, 1, "encrypted"), (10, 9, "deflate64")])
def test_a_member_that_cannot_be_opened_spares_the_rest(tmp_path, zipped, field, value, cause):
    content = bytearray(zipped([("a.txt", "One."), ("b.txt", "Two.")]))
    content[content.index(b"PK\1\2") + field] = value
    (tmp_path / "a.zip").write_bytes(content)
    texts, _, [error] = survey(tmp_path / "a.zip")
    assert texts == ["Two."]
    assert error.startswith("a.txt cannot be read")
    assert cause in error


def test_archives_are_opened_to_a_limited_depth(read, zipped):
    content = zipped([("a.txt", "One.")])
    for _ in range(3):
        content = zipped([("a.zip", content)])
    with pytest.raises(CorpusError, match="only 3 deep"):
        read("a.zip", content)


def tar():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.txt"))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "what"),
    [
        ("a.pdf", b"%PDF-1.7\n\xe2", "a PDF file"),
        ("download", b"%PDF-1.7\n\xe2", "a PDF file"),
        ("a.DOCX", b"PK\3\4", "a Word file"),
        ("a.txt", b"{\\rtf1 Hi}", "an RTF file"),
        ("a.tar.gz", tar(), "a tar archive"),
        ("a.gz", tar(), "a tar archive"),
        ("a.csv", b"PK\3\4", "a zip archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_that_is_not_read_is_named(read, name, content, what):
    with pytest.raises(CorpusError, match=f"{name} is {what}"):
        read(name, content)
