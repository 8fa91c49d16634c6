"""Chooses real candidates for labelling, writes them as sheets, and takes in the answers."""
