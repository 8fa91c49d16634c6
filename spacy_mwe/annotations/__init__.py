"""Results on a Doc: their records, the extensions that read them, and what is built on those."""

from .expression import Expression
from .records import REJECTED, char_ranges, read_expressions, write_expressions

__all__ = ["REJECTED", "Expression", "char_ranges", "read_expressions", "write_expressions"]
