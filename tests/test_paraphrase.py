"""Each case is a text with its members in brackets, and the rewrite, or `=` if the text stays."""

import re

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_mwe import paraphrase
from spacy_mwe.annotations.expression import Expression
from spacy_mwe.annotations.records import write_expressions
from spacy_mwe.english.conjugation import Form, conjugate
from spacy_mwe.lexicon.senses import Sense

CASES = """
vpc | put off | postpone
They [put] the match [off]. | They postponed the match.
He [puts] it [off]. | He postpones it.
She [put] [off] the trip. | She postponed the trip.
We always [put] it [off]. | We always postpone it.
We'll [put] it [off]. | We'll postpone it.
She has just [put] it [off]. | She has just postponed it.
She's [put] the trip [off]. | She's postponed the trip.
I want to [put] it [off]. | I want to postpone it.
[Put] it [off]! | Postpone it!
Let's [put] it [off]. | Let's postpone it.
Don't [put] it [off]. | Don't postpone it.
Did the club [put] it [off]? | Did the club postpone it?
Why have they [put] it [off]? | Why have they postponed it?
It was [put] [off] again. | It was postponed again.
They met and [put] it [off]. | They met and postponed it.
They will meet and [put] it [off]. | They will meet and postpone it.
They made him [put] it [off]. | They made him postpone it.
I keep [putting] [off] calling her. | I keep postponing calling her.
THEY [PUT] IT [OFF] | THEY POSTPONED IT
Council [Puts] [Off] Budget Vote | Council Postpones Budget Vote
They [put] Anna's  party [off].\\n | They postponed Anna's  party.\\n
I know we [put] it [off] if it was wet. | =
They [put] it right [off]. | =
They [put] **it** [off]. | =

vpc | hand back | give back
She [handed] it [back]. | She gave it back.
She has [handed] [back] the keys. | She has given back the keys.

vpc | drop out | withdraw
He [dropped] [out]. | He withdrew.
He had [dropped] [out]. | He had withdrawn.
He has [drop] [out]. | =
He [dropped] [out] of school. | =
They were [dropping] [out] and in. | =

vpc | screw up | ruin
I [screwed] [up] the cake. | I ruined the cake.
I [screwed] [up]. | =

prepositional_verb | rely on | depend on
We [relied] heavily [on] them. | We depended heavily on them.

prepositional_verb | look after | care for
The dog was [looked] [after]. | The dog was cared for.
Who is she [looking] [after]? | Who is she caring for?

idiom | kick the bucket | die
Our old goat [kicked] [the] [bucket]. | Our old goat died.
It is [kicking] [the] [bucket]. | It is dying.
He's [kicked] [the] [bucket]. | He's died.
He [kicked] [the] proverbial [bucket]. | =

idiom | spill the beans | reveal the secret
[The] [beans] were [spilled]. | =

idiom | make sense | be reasonable
That [makes] [sense]. | That is reasonable.
Her plans [made] [sense]. | Her plans were reasonable.
It doesn't [make] [sense]. | It isn't reasonable.
Did that [make] [sense]? | Was that reasonable?
It really [makes] [sense]. | It is really reasonable.
It would [make] [sense]. | It would be reasonable.
I don't [make] [sense]. | =
[Makes] [sense] to me. | =

idiom | pull someone's leg | tease <obj>
He's [pulling] your [leg]. | He's teasing you.
She [pulled] my brother's [leg]. | She teased my brother.
She [pulled] his other [leg]. | =
He [pulled] his [leg]. | =

idiom | take someone for a ride | cheat <obj>
They [took] the tourists [for] [a] [ride]. | They cheated the tourists.
We were [taken] [for] [a] [ride]. | We were cheated.

idiom | change one's mind | change one's opinion
She [changed] her [mind]. | She changed her opinion.

idiom | behind someone's back | without <poss> knowledge
They met [behind] Tom's [back]. | They met without Tom's knowledge.

idiom | red herring | irrelevant clue
It was a [red] [herring]. | It was an irrelevant clue.
Ignore the [red] [herrings]. | Ignore the irrelevant clues.
We met at the [Red] [Herring] after dinner. | =
It is [red] [herring]-free. | =

idiom | a piece of cake | very easy
It was [a] [piece] [of] [cake]. | It was very easy.
[Piece] [of] [cake]! | Very easy!
It was such [a] [piece] [of] [cake]. | =
It was a real [piece] [of] [cake]. | =

idiom | time will tell | we will see
Well, [time] [will] [tell]. | Well, we will see.

idiom | have no idea | not know
She [has] [no] [idea] why. | She does not know why.
They [had] [no] [idea]. | They did not know.
You would [have] [no] [idea]. | You would not know.
I left, [having] [no] [idea] why. | =

idiom | in vain | unsuccessfully
We searched [in] [vain]. | We searched unsuccessfully.
It was all [in] [vain]. | =

idiom | out of control | unmanageable
The dog is [out] [of] [control]. | The dog is unmanageable.
The car spun [out] [of] [control]. | =

idiom | carry weight | have influence
Her word [carries] [weight]. | Her word has influence.
Her word [carries] [more] [weight]. | =

prepositional_verb | relate to | concern
It [related] [to] money. | It concerned money.
It is [related] [to] money. | =
List the costs [related] [to] travel. | =

idiom | going forward | in the future
[Going] [forward], we meet weekly. | In the future, we meet weekly.
The plans are [going] [forward]. | =

idiom | golden age | greatest period
It was the [golden] [age]. | It was the greatest period.
It was a [golden] [age]. | =

idiom | settle a score | take revenge
We have [a] [score] to [settle]. | =

idiom | no use | useless
It's [no] [use]. | It's useless.
There's [no] [use] in it. | =

idiom | free ride | unearned benefit
They try to [free]-[ride] on us. | =

light_verb | take a walk | walk
We [took] [a] [walk]. | =
"""

NLP = spacy.blank("en")


def read_cases():
    for block in CASES.strip().split("\n\n"):
        entry, *lines = block.splitlines()
        for line in lines:
            yield *entry.split(" | "), *line.replace("\\n", "\n").split(" | ")


def annotated(marked, kind, lemma, plain, examples=(), **fields):
    members = tuple(
        (match.start() - 2 * i, match.end() - 2 * i - 2)
        for i, match in enumerate(re.finditer(r"\[.*?\]", marked))
    )
    doc = NLP(re.sub(r"[\[\]]", "", marked))
    senses = (Sense("own", plain=plain, examples=examples),)
    fields = {"is_idiomatic": True, "own_senses": senses} | fields
    write_expressions(doc, kind, [Expression(kind, lemma, members, **fields)])
    return doc


@pytest.mark.parametrize(("kind", "lemma", "plain", "marked", "expected"), list(read_cases()))
def test_cases(kind, lemma, plain, marked, expected):
    doc = annotated(marked, kind, lemma, plain)
    assert paraphrase(doc) == (doc.text if expected == "=" else expected)


@pytest.mark.parametrize("fields", [{"score": 0.55}, {"is_idiomatic": False}, {"is_loose": True}])
def test_doubtful_and_literal_uses_stay(fields):
    doc = annotated("He [kicked] [the] [bucket].", "idiom", "kick the bucket", "die", **fields)
    assert paraphrase(doc) == doc.text


def test_a_shipped_wording_is_used_only_where_its_sense_is_likely():
    doc, sense = NLP("They put it off."), "vpc.put_off.1"
    texts = []
    for chance in (0.9, 0.6):
        found = Expression("vpc", "put off", ((5, 8), (12, 15)), True, sense=sense)
        write_expressions(doc, "vpc", [found._replace(sense_score=chance)])
        texts.append(paraphrase(doc))
    assert texts == ["They postponed it.", "They put it off."]


def test_a_frame_that_the_examples_lack_stays():
    sense = "vpc", "take off", "leave", ("The thief took off.",)
    assert paraphrase(annotated("He [took] [off] quickly.", *sense)) == "He left quickly."
    assert paraphrase(annotated("He [took] a week [off].", *sense)) == "He took a week off."


@pytest.mark.parametrize(
    "row",
    [
        "omit omits omitted omitted omitting",
        "visit visits visited visited visiting",
        "offer offers offered offered offering",
        "reach reaches reached reached reaching",
        "undergo undergoes underwent undergone undergoing",
        "forget forgets forgot forgotten forgetting",
        "relay relays relayed relayed relaying",
        "panic panics panicked panicked panicking",
        "continue continues continued continued continuing",
        "have has had had having",
    ],
)
def test_conjugation(row):
    verb, *expected = row.split()
    forms = Form.THIRD_PERSON, Form.PAST, Form.PARTICIPLE, Form.ING
    assert [conjugate(verb, form) for form in forms] == expected


def test_a_doc_without_results_is_unchanged():
    assert [paraphrase(NLP(text)) for text in ("", " Hello.\n")] == ["", " Hello.\n"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(*[st.lists(st.sampled_from("I did n't 's and to was , - \" ? of it é 3".split()))] * 2)
def test_the_words_around_a_rewrite_are_kept(before, after):
    left, right = " ".join([*before, ""]), " ".join(["", *after])
    doc = annotated(f"{left}[put] it [off]{right}", "vpc", "put off", "postpone")
    middles = ("put it off", "postpone it", "postponed it")
    assert paraphrase(doc) in [left + middle + right for middle in middles]
