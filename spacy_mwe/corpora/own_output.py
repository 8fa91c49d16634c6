"""Tells the command's own output by its beginning, so that a second run does not count it."""

import re

_FOR_PEOPLE = re.compile(
    r"""<meta\ name="generator"\ content="spacy-mwe | <body>\n<div\ class="mwe">
    | </u>.{0,200}\n(.{1,200}\n){0,3}<i>[^:\n]+:\   # Subtitles with meanings.
    | \{\\r\\i1\\fscx75\\fscy75\}
    | \A\#separator:tab\n
    | \A[\d,]+\ uses?\ of\ [\d,]+\ expressions?\ in\ [\d,]+\ word
    | \ \ (idiomatic|literal\ \ )\ \ [01]\.\d\d\ \ \S
    | \A(source,document,kind,|lemma,gloss,example,|lemma,kind,left,)
    """,
    re.VERBOSE | re.MULTILINE,
)
_OUR_CONLL = re.compile(r"^# source_sent_id = \. \. 1-1$|[\t|]Mwe=1:", re.MULTILINE)


def is_report(head: str) -> bool:
    return bool(_FOR_PEOPLE.search(head))


def is_annotated_copy(head: str) -> bool:
    """Output that is also a corpus. Labels that people wrote have no scores."""
    if head.startswith("{") and '"mwes": [' in head:
        return '"score": ' in head or '"members"' not in head
    return bool(_OUR_CONLL.search(head))
