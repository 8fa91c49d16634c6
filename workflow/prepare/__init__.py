"""From assets to corpora and samples."""
