"""What shows in running text: where a sentence ends, and coarse words."""

import re

# It starts with the marks, so that a search can skip to them.
SENTENCE_END = re.compile(
    r"[.!?](?<!\b(?:Mr|Ms|Dr|St).)(?<!\bMrs.)[.!?]*[\"'”’)]*(?=\s+[^\sa-z]|\s*$)"
)
_COARSE = re.compile(
    r"fuck|shit(?!ake|tim)|\*\*\*|\[ __ \]|\b(?:"
    r"(?:dumb|jack|smart|bad)?(?:ass|arse)(?:es|ed|holes?)?|(?:god ?)?dam(?:n|ned|nit|mit)|"
    r"bitch\w*|bastards?|bollock\w*|bugger\w*|crap(?:s|py|ped)?|cunts?|cocks?(?:uckers?)?|"
    r"dick(?:s|heads?)|(?-i:dick)|piss\w*|pricks?|puss(?:y|ies)|twats?|wank\w*|tits|titties|boobs|"
    r"blow ?jobs?|dildos?|horny|masturbat\w+|orgasm\w*|penis\w*|vaginas?|porn\w*|rap(?:e[sd]?|ing)|"
    r"sexy?|slut\w*|whores?|nigg(?:er|a)s?|fag(?:got)?s?|dykes?|chinks?|kikes?|spics?|"
    r"trann(?:y|ies)|retard(?:s|ed)?)\b",
    re.IGNORECASE,
)


def is_coarse(text: str) -> bool:
    """Errs towards yes, since it only decides against an example."""
    return bool(_COARSE.search(text))
