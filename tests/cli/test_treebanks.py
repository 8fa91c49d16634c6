import conllu
import pytest

TREEBANK = """# newdoc id = d1
# sent_id = s1
# text = Ann's son didn't give it up. He left.
1-2	Ann's	_	_	_	_	_	_	_	_
1	Ann	Ann	PROPN	NNP	_	3	nmod:poss	_	_
2	's	's	PART	POS	_	1	case	_	_
3	son	son	NOUN	NN	Number=Sing	5	nsubj	_	_
4	didn't	do	AUX	VBD	_	5	aux	_	_
5	give	give	VERB	VB	_	0	root	_	Note=kept
5.1	give	give	VERB	VB	_	_	_	5:conj	_
6	it	it	PRON	PRP	_	5	obj	_	_
7	up.	up	ADP	RP	_	5	compound:prt	_	_
8	He	he	PRON	PRP	_	9	nsubj	_	_
9	left.	leave	VERB	VBD	_	5	parataxis	_	_

"""
HEADER = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"


def with_column(codes, default):
    def extend(line):
        is_row = line[:1].isdigit()
        return f"{line}\t{codes.get(line.split()[0], default)}\n" if is_row else f"{line}\n"

    return "".join(map(extend, TREEBANK.splitlines()))


MARKED = HEADER + "# source_sent_id = . . 1\n" + with_column({"5": "1:VPC.full", "7": "1"}, "*")


def test_conllu_gains_our_layer_and_nothing_else(command, write):
    result = command.output("annotate", write("a.conllu", TREEBANK), "--format=conllu")
    pairs = zip(TREEBANK.splitlines(), result.splitlines(), strict=True)
    (verb, marked_verb), (particle, marked_particle) = [(a, b) for a, b in pairs if a != b]
    assert marked_verb.startswith(f"{verb}|Mwe=1:vpc|MweLemma=1:give up")
    assert marked_particle == particle.removesuffix("_") + "Mwe=1"
    again = write("b.conllu", result)
    assert command.output("annotate", again, "--format=conllu") == result
    assert command.output("annotate", again, "--format=conllu", "--kind=idiom") == TREEBANK


def test_conllu_becomes_cupt(command, write):
    assert command.output("annotate", write("a.conllu", TREEBANK), "--format=cupt") == MARKED


@pytest.mark.parametrize(("codes", "default"), [({}, "_"), ({"8": "1:VID", "9": "1"}, "*")])
def test_cupt_changes_in_its_last_column_alone(command, write, codes, default):
    path = write("a.cupt", HEADER + "# source_sent_id = . . 1\n" + with_column(codes, default))
    assert command.output("annotate", path, "--format=cupt") == MARKED


def test_a_host_gives_its_tags_and_one_tree_for_each_sentence(command, small_pipeline):
    text = "She looked the\n  word up.  \n Then   she left."
    result = command.output("annotate", "--text", text, "--format=conllu", "--model=en_core_web_sm")
    first, second = conllu.parse(result)
    assert first.metadata["text"] == "She looked the word up."
    assert [(t["xpos"], t["head"], t["deprel"]) for t in first][:2] == [
        ("PRP", 2, "nsubj"),
        ("VBD", 0, "root"),
    ]
    assert [t["form"] for t in first if "Mwe" in (t["misc"] or {})] == ["looked", "up"]
    assert second.to_tree().token["lemma"] == "leave"


def test_a_token_that_holds_more_than_a_member_is_marked(command):
    [sentence] = conllu.parse(command.output("annotate", "--format=conllu", input="-Calm down--"))
    marked = [token["form"] for token in sentence if "Mwe" in (token["misc"] or {})]
    assert [form.strip("-") for form in marked] == ["Calm", "down"]
