"""`python -m spacy_mwe` is the `spacy-mwe` command."""

from .cli.main import app

if __name__ == "__main__":
    app(prog_name="spacy-mwe")
