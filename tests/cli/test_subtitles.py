import conllu
import pysubs2
import pytest

from spacy_mwe.cli.views.subtitles import Marks, _marked

SRT = """1
00:00:01,000 --> 00:00:02,500
Nothing here.

2
00:01:02,250 --> 00:01:03,000
<i>She looked the word</i>

3
00:01:03,100 --> 00:01:04,750
<font color="red">up in a dictionary.</font>
"""


@pytest.fixture
def film(write):
    return write("film.srt", SRT)


def test_every_format_has_the_cue_and_times(command, film):
    timing = {"cue": 2, "start_time": 62.25, "end_time": 64.75}
    assert command.records(film)[1]["mwes"][0].items() >= timing.items()
    as_text = {name: str(value) for name, value in timing.items()}.items()
    for arguments in (["annotate"], ["report"], ["report", "--lemma", "look up"]):
        assert command.rows(*arguments, film)[0].items() >= as_text
    for format in ("conllu", "cupt"):
        sentence = conllu.parse(command.output("annotate", film, "--format", format))[1]
        assert sentence.metadata.items() >= as_text
    for view in ("annotate text", "annotate html", "report table", "report html"):
        name, format = view.split()
        assert "cue 2, 0:01:02" in command.output(name, film, "--format", format)


def test_subtitles_are_written_back(command, film):
    gloss = command.records(film)[1]["mwes"][0]["gloss"]
    marked = SRT.replace("looked", "<u>looked</u>").replace(">up", "><u>up</u>")
    result = command.output("annotate", film, "--format=subtitles")
    assert result == f"{marked}<i>look up: {gloss}</i>\n"


@pytest.mark.parametrize(
    ("written", "marked"),
    [
        (r"GIVE: give\Nup", r"GIVE: <u>give</u>\N<u>up</u>"),
        (r"give up\Ngive up", r"give up\N<u>give up</u>"),
        ("<c.up>gi</c>ve&nbsp;{up}up", "<c.up><u>gi</u></c><u>ve</u>&nbsp;{up}<u>up</u>"),
    ],
)
def test_members_are_found_among_tags_and_dropped_words(written, marked):
    assert _marked(written, Marks(1, "give up", [(0, 4), (5, 7)], []), "srt") == marked


def test_webvtt_keeps_all_else(command, write):
    head = "WEBVTT\n\nSTYLE\n::cue { color: red }\n\nNOTE give up\n\nfirst\n"
    timing = "00:01.000 --> 00:02.000 align:start\n"
    path = write("a.vtt", f"{head}{timing}<v Ann>We gave\nit up.\n\n{timing}Bye.\n")
    result = command.output("annotate", path, "--format=subtitles")
    assert result.startswith(f"{head}{timing}<v Ann>We <u>gave</u>\nit <u>up</u>.\n<i>give up: ")
    assert result.endswith(f"</i>\n\n{timing}Bye.\n")


def test_substation_keeps_its_styles_and_timing(command, write):
    film = pysubs2.SSAFile()
    film.styles["Top"] = pysubs2.SSAStyle(fontname="Serif")
    film.append(pysubs2.SSAEvent(0, 10, "We gave up.", type="Comment"))
    film.append(pysubs2.SSAEvent(1250, 2500, r"{\an8}We gave\Nit up.", style="Top"))
    path = write("a.ass", film.to_string("ass"))
    result = pysubs2.SSAFile.from_string(command.output("annotate", path, "--format=subtitles"))
    assert result[1].text.startswith(r"{\an8}We {\u1}gave{\u0}\Nit {\u1}up{\u0}.\N{")
    assert result[1].plaintext.splitlines()[2].startswith("give up: ")
    result[1].text = film[1].text
    assert result.equals(film)


def test_a_gloss_stays_text():
    marked = _marked("Hello", Marks(1, "Hello", [], ["{\\an8}<b>\n\n1 --> 2"]), "ass")
    assert pysubs2.SSAEvent(text=marked).plaintext == "Hello\n(/an8)‹b› 1 --› 2"


def test_what_cannot_be_written_back(command, film, write, tmp_path):
    arguments = "annotate", "--format=subtitles"
    assert "this is none" in command.error(*arguments, write("a.txt", "We gave up."))
    assert "takes one file" in command.error(*arguments, film, film)
    assert "name in .srt" in command.error(*arguments, film, "-o", tmp_path / "out.vtt")
