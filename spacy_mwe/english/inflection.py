"""English inflection by rule and a table of irregular verbs."""

import re
from functools import cache

from ..storage.tables import DATA, read_table

_PRESENT = {
    "be": {"am", "is", "are", "'s", "ai", "being"},
    "have": {"has", "having"},
    "do": {"does", "doing"},
    "go": {"goes", "going"},
}
_PLURALS = dict(
    pair.split(":")
    for pair in """calf:calves child:children die:dice elf:elves foot:feet goose:geese half:halves
    hoof:hooves knife:knives leaf:leaves life:lives loaf:loaves louse:lice man:men mouse:mice
    ox:oxen penny:pence person:people self:selves sheaf:sheaves shelf:shelves thief:thieves
    tooth:teeth wife:wives wolf:wolves woman:women""".split()
)
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_DEGREES = {
    "bad": {"worse", "worst"},
    "far": {"farther", "farthest", "further", "furthest"},
    "good": {"better", "best"},
    "little": {"less", "least"},
    "well": {"better", "best"},
}
_SHORT_ENDING = re.compile(r"(?:(?:[^aeiou]|qu|^)[aeiou][^aeiouwxy]|ial|uel)$")
_ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiou]*)[aeiou][^aeiou]")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")


@cache
def irregular_spellings() -> dict[str, tuple[list[str], list[str]]]:
    """Each irregular verb's past tenses and past participles, the usual one first."""
    return {
        row["verb"]: (row["past"].split("|"), row["participle"].split("|"))
        for row in read_table(DATA / "irregular_verbs.tsv")
    }


@cache
def irregular_verbs() -> dict[str, tuple[set[str], set[str]]]:
    return {verb: (set(past), set(done)) for verb, (past, done) in irregular_spellings().items()}


def _stems(word: str) -> set[str]:
    """What a suffix that starts with a vowel attaches to."""
    if word.endswith("ic"):
        return {word + "k"}
    if not _SHORT_ENDING.search(word):
        return {word}
    # In longer words doubling depends on stress and country: visited, admitted, dial(l)ed.
    return {word + word[-1]} if _ONE_SYLLABLE.fullmatch(word) else {word, word + word[-1]}


def with_e_suffix(word: str, suffix: str) -> set[str]:
    if word.endswith("e"):
        return {word[:-1] + suffix}
    if _CONSONANT_Y.search(word):
        return {word[:-1] + "i" + suffix}
    return {stem + suffix for stem in _stems(word)}


def s_forms(word: str) -> set[str]:
    if _CONSONANT_Y.search(word):
        return {word[:-1] + "ies"}
    if word.endswith(("s", "x", "z", "sh")):
        return {word + "es"}
    return {word + "s", word + "es"} if word.endswith(("o", "ch")) else {word + "s"}


def present_participles(verb: str) -> set[str]:
    if verb.endswith("ie"):
        return {verb[:-2] + "ying"}
    if verb.endswith(("ee", "oe", "ye")) or verb in ("be", "singe"):
        return {verb + "ing"}
    if verb.endswith("e"):
        return {verb[:-1] + "ing"} | ({verb + "ing"} if verb.endswith(("age", "ue")) else set())
    return {stem + "ing" for stem in _stems(verb)}


def past_participles(verb: str) -> set[str]:
    irregular = irregular_verbs().get(verb)
    return irregular[1] if irregular else with_e_suffix(verb, "ed")


@cache
def verb_forms(verb: str) -> frozenset[str]:
    present = _PRESENT.get(verb) or s_forms(verb) | present_participles(verb)
    past = irregular_verbs().get(verb) or [with_e_suffix(verb, "ed")]
    return frozenset({verb}.union(present, *past))


def noun_forms(noun: str) -> frozenset[str]:
    other = _PLURALS.get(noun) or _SINGULARS.get(noun) or re.sub("man$", "men", noun)
    return frozenset({noun, other} | s_forms(noun))


def plural(noun: str) -> str:
    regular = max if noun.endswith("ch") else min
    return _PLURALS.get(noun) or regular(s_forms(noun), key=len)


def singulars(noun: str) -> list[str]:
    """What the noun may be the plural of, the likeliest first. Not every form is a word."""
    if noun in _SINGULARS:
        return [_SINGULARS[noun]]
    if not re.search("..[^s]s$", noun):
        return []
    forms = [re.sub("(?<=..)ies$", "y", noun), noun[:-1]]
    if re.search("(?:[sxzo]|[cs]h)es$", noun):
        forms.insert(1 if re.search("(?:ss|x|[cs]h)es$", noun) else 2, noun[:-2])
    return [form for form in forms if form != noun]


def either_number(noun: str) -> frozenset[str]:
    """Also for a noun given in the plural."""
    return noun_forms(noun).union(singulars(noun))


def adjective_forms(adjective: str) -> frozenset[str]:
    regular = with_e_suffix(adjective, "er") | with_e_suffix(adjective, "est")
    return frozenset({adjective} | _DEGREES.get(adjective, regular))


def guess_verb(form: str) -> str:
    """The likeliest dictionary form of a coined verb: "yeeted", "doomscrolling", "glammed"."""
    if form.endswith("ied"):
        return form[:-3] + "y"
    stem = re.sub("(?<=...)(?:ed|ing)$", "", form)
    if stem == form:
        return form
    if re.search(r"([bdgkmnprtv])\1$", stem):
        return stem[:-1]
    lost_e = re.search(r"(?:[cuv]|[^aeiourlw]l|[aeiou][sz]|[dr]g|[^eo]at)$", stem)
    return (
        stem + "e" if lost_e or (stem[-1] not in "wxy" and _ONE_SYLLABLE.fullmatch(stem)) else stem
    )
