"""The spacy-mwe command."""
