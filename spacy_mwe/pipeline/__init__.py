"""The pipe, its factories, and what trains and scores it."""
