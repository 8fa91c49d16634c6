import io

import pytest

from spacy_mwe.corpora.inputs import CorpusError
from spacy_mwe.corpora.subtitles import load_subtitles

ROLLING = """WEBVTT
Kind: captions

00:00:00.100 --> 00:00:02.000 align:start position:0%
\x20
we<00:00:00.500><c> never</c><00:00:01.000><c> give</c>

00:00:02.000 --> 00:00:02.010 align:start position:0%
we never give
\x20

00:00:02.010 --> 00:00:03.000 align:start position:0%
we never give
up

00:00:03.000 --> 00:00:03.010 align:start position:0%
up
\x20

00:00:03.010 --> 00:00:04.000 align:start position:0%
up
up
"""
ASS = r"""[Script Info]
ScriptType: v4.00+

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:03.00,0:00:04.00,Default,Ann,0,0,0,,up,\hfriend.
Comment: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,Check this.
Dialogue: 0,0:00:01.00,0:00:03.00,Default,Ann,0,0,0,,{\i1}Don't{\i0}\Ngive{a note}
Dialogue: 0,0:00:02.00,0:00:03.00,Sign,,0,0,0,fx,{\pos(1,1)}Keep out
Dialogue: 1,0:00:02.00,0:00:03.00,Sign,,0,0,0,,{\pos(2,2)}Keep out
Dialogue: 0,0:00:02.00,0:00:03.00,Sign,,0,0,0,,{\p1}m 0 0 l 1 1
Dialogue: 0,0:00:02.00,0:00:03.00,Song,,0,0,0,fx,{\k9}la
"""


def srt(*cues):
    return "".join(
        f"{i}\n00:00:{i:02},000 --> 00:00:{i + 1:02},000\n{text}\n\n"
        for i, text in enumerate(cues, 1)
    )


def test_rolling_captions_are_read_once(read):
    as_subrip = load_subtitles(io.StringIO(ROLLING)).to_string("srt")
    for [passage] in (read("a.vtt", ROLLING), read("a.srt", as_subrip)):
        assert passage.text == "we never give\nup\nup"
        assert [(cue.number, cue.start_time) for cue in passage.cues] == [
            *[(1, 0.1), (3, 2.01), (5, 3.01)]
        ]


@pytest.mark.parametrize("name", ["a.ass", "a.SSA"])
def test_substation(read, name):
    speech, sign = read(name, ASS)
    assert (speech.text, sign.text) == ("Don't\ngive\nup, friend.", "Keep out")
    assert speech.place == {"speaker": "Ann"}
    assert speech.cues == ((0, 10, 3, 1.0, 3.0), (11, 22, 1, 3.0, 4.0))
    assert load_subtitles(io.StringIO(ASS))[2].text.endswith("give{a note}")


@pytest.mark.parametrize(
    ("cues", "texts"),
    [
        (["Get out!", "Get out!"], ["Get out!", "Get out!"]),
        (["Calm\n \ndown.", "", "It was\n1984"], ["Calm\ndown.", "It was\n1984"]),
        (["Don't give [sighs]", "[door slams\nshut]", "(TAKES OFF) up."], ["Don't give\nup."]),
        (["- (phone goes off)\n- Hang (coughs) on."], ["- Hang on."]),
        (["It is (at least) ours."], ["It is (at least) ours."]),
        (["♪ Hold on ♪", "♪♪"], ["Hold on"]),
        (["MAN 2 (on radio): Come", "DR. NG:\nin here."], ["Come", "in here."]),
        (["Ann: Hi.", "Ann: Go.", "Ann: Do.", "Look: no."], ["Hi.", "Go.", "Do.", "Look: no."]),
        (["LISTEN UP: WE GO", ">> BOB: ON TIME."], ["LISTEN UP: WE GO", "ON TIME."]),
        (["It is 3 < 4 and 5 > 2 &amp; so."], ["It is 3 < 4 and 5 > 2 & so."]),
    ],
)
def test_only_speech_is_read(read, cues, texts):
    assert [passage.text for passage in read("a.srt", srt(*cues))] == texts


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (srt("Hi.", "Go.").replace("02,000 -->", "02 -->"), "line 6: its timing"),
        (ASS.replace("0:00:04.00", "soon"), "malformed.*soon"),
        (srt("[music]"), "holds no text"),
    ],
)
def test_bad_subtitles(read, content, message):
    with pytest.raises(CorpusError, match=message):
        read("a.srt", content)
