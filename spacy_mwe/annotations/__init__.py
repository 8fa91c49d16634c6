"""Results on a Doc: their records, the extensions that read them, and what is built on those."""

from .records import REJECTED, Expression, char_ranges, read_expressions, write_expressions

__all__ = ["REJECTED", "Expression", "char_ranges", "read_expressions", "write_expressions"]
