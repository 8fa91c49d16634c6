"""How a chapter begins in a book that has no markup."""

import re

_NUMBER = r"""\d+|[ivxlc]+|(the\ )?(first|second|third|last)|one|two|three|four|five|six
    |seven|eight|nine|ten|eleven|twelve|[a-z]+teen|(twen|thir|for|fif|six)ty(-[a-z]+)?"""
_CHAPTER = re.compile(
    # "Part one of the plan failed." is a sentence: a title follows a mark or has a capital.
    rf"(?=[A-Z])(?i:(chapter|book|part|volume|stave|act)\ ({_NUMBER})|prologue|epilogue|preface)"
    r"(\s*$|[.:—–]|\s+[A-Z—–-])",
    re.VERBOSE,
)
_LONGEST_HEADING = 120


def is_chapter_heading(paragraph: str) -> bool:
    is_short = len(paragraph) <= _LONGEST_HEADING and paragraph.count("\n") < 2
    return is_short and bool(_CHAPTER.match(paragraph.strip()))
