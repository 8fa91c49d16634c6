"""The steps of project.yml."""

import shutil
from pathlib import Path

import spacy
import typer
from spacy.tokens import DocBin

from spacy_mwe.cli.jobs import JobError
from spacy_mwe.cli.pipelines import Recipe, load_pipeline
from spacy_mwe.cli.sheets import lexicon_rows
from spacy_mwe.corpora.wiktionary import read_wiktionary
from spacy_mwe.kinds import IDIOM, VPC
from spacy_mwe.matching.words import Words
from spacy_mwe.pipeline.factories import RECOGNIZER
from spacy_mwe.storage.whole_files import write_whole

from . import label_steps, model_steps, steps
from .evaluate import measures
from .extract.corpora import extract_corpora
from .prepare.assets import DOWNLOADS, make_manifest
from .prepare.convert import write_doc_bins
from .prepare.count import count_corpora
from .prepare.tagging import TAGGER, load_tagger, tagged_sentences
from .reproduce.idioms import idiom_tables
from .reproduce.vpcs import vpc_tables
from .steps import CORPUS, COUNTED_WITH_VNC, METRICS, PUBLISHED, TRAINING, scored, sources, variable
from .train.package import build_wheel
from .train.published import fit_published, published_pipelines, write_parts

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(model_steps.app)
app.add_typer(label_steps.app)


@app.command()
def extract(data: str = typer.Argument(DOWNLOADS)) -> None:
    extract_corpora(Path("project.yml"), Path(variable(data)))


@app.command()
def verify(data: str, corpus: str, labels: str) -> None:
    own = (Path(path) if path else None for path in map(variable, (corpus, labels)))
    write_whole(steps.MANIFEST, make_manifest(Path("project.yml"), Path(variable(data)), *own))


@app.command()
def convert() -> None:
    found = sources()
    write_whole(steps.SCORED, "\n".join(sorted(found.scored_sentences())).encode())
    write_doc_bins(found, scored(), CORPUS)
    changes = (
        c for dump in sorted(found.data.glob("wiktionary/*.jsonl*")) for c in read_wiktionary(dump)
    )
    rows = ([change.lemma, change.kind, change.gloss] for change in changes)
    write_whole(
        CORPUS / "lexicon.tsv", lexicon_rows(["lemma", "kind", "gloss"], rows, None).encode()
    )


@app.command()
def tag() -> None:
    write_whole(
        steps.TAGGED, DocBin(["TAG"], docs=tagged_sentences(sources(), scored())).to_bytes()
    )


@app.command()
def count(jobs: int, scheduler: str) -> None:
    tally = count_corpora(sources(), scored(), PUBLISHED, steps.workers(jobs, scheduler))
    write_parts(tally.parts(), PUBLISHED)
    # The paper counted the whole BNC, its test sentences included. What is shipped does not.
    docs = spacy.blank("en").pipe(passage.text for passage in sources().vnc_tokens())
    tally.add(tally.observe(Words(list(docs))))
    write_parts(tally.parts(), COUNTED_WITH_VNC)


@app.command()
def fit() -> None:
    fit_published(sources(), scored(), steps.read_tagged(), PUBLISHED)


@app.command()
def finish(name: str) -> None:
    """`spacy train` also saves when it is interrupted."""
    shutil.rmtree(TRAINING / name, ignore_errors=True)
    (TRAINING / "unfinished" / name / "model-last").rename(TRAINING / name)
    shutil.rmtree(TRAINING / "unfinished" / name)


@app.command()
def compare(pipeline: Path) -> None:
    dev = {IDIOM: list(sources().magpie("dev")), VPC: list(sources().ewt("dev"))}
    trained = spacy.load(pipeline)
    scores: dict[str, dict[str, float]] = {"MAGPIE accuracy": {}, "EWT F1": {}}
    for kind, method, nlp in [
        *((k, "trained", trained) for k in dev),
        *published_pipelines(PUBLISHED),
    ]:
        if kind == IDIOM:
            scores["MAGPIE accuracy"][method] = round(
                100 * measures.usage_scores(nlp, dev[kind])[1], 1
            )
        else:
            scores["EWT F1"][method] = round(100 * measures.particle_f1(nlp, dev[kind]), 1)
        if nlp is not trained:
            nlp.to_disk(TRAINING / method)
    steps.report("methods", scores)


@app.command()
def package(pipeline: Path, name: str, version: str) -> None:
    typer.echo(f"Built {build_wheel(pipeline, Path('packages'), name, version)}")


@app.command()
def measure(method: str, split: str) -> None:
    nlp = spacy.blank("en")
    nlp.add_pipe(RECOGNIZER, config={"method": method})
    steps.report(f"{method}.{split}", measures.evaluate(nlp, sources(), split))


@app.command()
def tables() -> None:
    nlp, tagger = load_pipeline(Recipe()), load_tagger()
    if tagger is None:
        raise ValueError(f"The tag methods need {TAGGER}: python -m spacy download {TAGGER}")
    parts = [
        *idiom_tables(nlp, sources(), COUNTED_WITH_VNC),
        *vpc_tables(nlp, tagger, sources(), PUBLISHED),
    ]
    write_whole(METRICS / "papers.md", "\n".join(parts).encode())
    typer.echo("\n".join(parts))


if __name__ == "__main__":
    try:
        app()
    except (FileNotFoundError, ValueError, JobError) as error:
        raise SystemExit(f"Error: {error}") from error
