"""An expression's plain wording, fitted into its sentence."""

from .fixed import reword_fixed
from .site import Edit, Site, UnsafeError
from .verbal import reword_verbal

__all__ = ["Edit", "Site", "reword"]


def reword(site: Site) -> Edit | None:
    """None where the result might be ungrammatical or mean something else."""
    try:
        site.check_edges()
        verb = site.verb
        return site.edit(*(reword_verbal(site, verb) if verb else reword_fixed(site)))
    except UnsafeError:
        return None
