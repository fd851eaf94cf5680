"""What is wrong with a set of components, for someone who is looking at its picture."""

from narrow_escape.core.plain import Misfit


class Unplayable(Misfit):
    """`advice` is a whole sentence that needs no file, and `places` are the things at fault.

    A place reads like a path, and a game's box editor marks its things with the same.
    """

    def __init__(self, path: str, problem: str, advice: str, *places: str) -> None:
        super().__init__(path, problem)
        self.advice = advice
        self.places = places or (path,)
