"""The text in plain words."""

from ...annotations.expression import Expression
from ...annotations.plain_text import paraphrase
from ..documents import Document
from ..sheets import printable
from .base import View


class Plain(View):
    def show(self, document: Document) -> str:
        def is_selected(found: Expression) -> bool:
            return found.kind in document.kinds and self.settings.selection.keeps(found)

        pieces = (paraphrase(doc, only=is_selected) for _, doc in document.docs)
        return printable("".join(pieces)) + "\n\n"
