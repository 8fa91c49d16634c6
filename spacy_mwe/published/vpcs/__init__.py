"""The verb-particle construction recognizer."""
