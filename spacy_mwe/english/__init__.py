"""All that the package knows of English: spelling, inflection, word classes and gaps."""
