"""The published methods on one core, with the tokenizer but without the tagger.

python benchmarks/methods.py RAW_FOLDER
"""

from common import read_paragraphs, seconds, show, spacy, speed

from spacy_mwe.kinds import get_kinds
from workflow.train.published import METHODS


def main() -> None:
    paragraphs = read_paragraphs(90_000)
    docs = list(spacy.load("en_core_web_sm", enable=["tok2vec", "tagger"]).pipe(paragraphs))
    tokens = sum(map(len, docs))
    tokenizing = tokens / speed(spacy.blank("en").pipe(paragraphs))
    for kind, methods in METHODS.items():
        for method in methods:
            pipe = spacy.blank("en").add_pipe(get_kinds()[kind].preset, config={"method": method})
            list(pipe.pipe(docs[:100]))
            own = seconds(lambda pipe=pipe: list(pipe.pipe(docs, batch_size=1000)))
            show(method, f"{tokens / (tokenizing + own):,.0f} tokens/s")


if __name__ == "__main__":
    main()
