"""The closed word classes, which stand in for a tagger."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


POSSESSIVE_MARK = "'s"
ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my your his her its our their whose thy yer ur")
DETERMINERS = (
    ARTICLES
    | POSSESSIVES
    | word_set("this that these those some any no every each another either neither which what")
)
PREDETERMINERS = word_set("all both half such quite what rather")
REFLEXIVES = word_set(
    """myself yourself himself herself itself oneself ourselves yourselves themselves themself
    thyself"""
)
OBJECT_PRONOUNS = REFLEXIVES | word_set("me you him her it us them em thee ya")
SUBJECT_PRONOUNS = word_set("i he she we they thou")
BE = word_set("be am is are was were been being 's ai")
AUXILIARIES = (BE - {"'s"}) | word_set(
    "have has had do does did will would shall should can could may might must 'd"
)
COORDINATORS = word_set("and or nor &")
SUBORDINATORS = word_set(
    """but if because although though unless whether while whilst when whenever where whereas who
    whom why how than as since until till"""
)
# Words that nearly always are adverbs or particles.
ADVERBIAL_PARTICLES = word_set("up out off down away back apart aside forth together")
PARTICLES = ADVERBIAL_PARTICLES | word_set(
    """about across ahead along around behind by forward in on over past round through thru
    under"""
)
PREPOSITIONS = word_set(
    """about above across after against along amid among around at before behind below beneath
    beside between beyond by despite down during except for from in inside into near of off on onto
    out over per through throughout to toward towards under underneath up upon via with within
    without"""
)
ADVERBS = word_set(
    """again all almost already also always even ever far just less more much never not now
    often once pretty quite rather right so somewhat soon still straight then
    too very way well yet"""
)
FUNCTION_WORDS = frozenset().union(
    DETERMINERS,
    OBJECT_PRONOUNS,
    SUBJECT_PRONOUNS,
    AUXILIARIES,
    COORDINATORS,
    SUBORDINATORS,
    PREPOSITIONS,
    {"not", "there"},
)
