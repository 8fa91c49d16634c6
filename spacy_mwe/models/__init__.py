"""The network that judges candidates, its inputs and its files."""
