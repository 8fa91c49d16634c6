"""The error that every reader of a user's file raises."""


class FormatError(ValueError):
    """Takes a line's number and the cause. Whoever opened the file adds its name."""

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)
