"""Every word that a value of some type can be written as, at one table."""

from ....dsl.library.types import Type
from ....dsl.library.words import CATEGORIES
from ....dsl.typed.constants import Constants
from ....dsl.typed.expressions import Constant, OptionValue
from ....dsl.typed.steps import Choice
from ....dsl.typed.walk import rules_of, walk
from ..runtime.executable import Code


class Vocabulary:
    """`faces` are those of the deck, and `choices` those that these options leave in the game."""

    def __init__(self, code: Code, players: int) -> None:
        self.code, self.players = code, players
        self.nodes = list(walk(*rules_of(code.program)))
        self.constants = Constants(code.program.settings)
        self.faces = tuple(dict.fromkeys(code.pack.faces[: code.pack.size]))
        asked = {(form.word, form.names) for form in code.forms}
        choices = (node for node in self.nodes if isinstance(node, Choice))
        self.choices = [each for each in choices if (each.word, tuple(s.binding.name for s in each.slots)) in asked]
        named = (node for node in self.nodes if isinstance(node, Constant | OptionValue) and node.type.kind == "card")
        self._named = [face for node in named if isinstance(face := self.constants.of(node), str)]

    def words(self, type: Type) -> dict[str, str]:
        """Each as a move has it, and as it is told. There are none for a type with too many values, such as numbers."""
        code, pack, sure = self.code, self.code.pack, type.sure
        ranking = code.program.rankings.get(type.ranking)
        sites = code.layout.sites[: code.layout.count(self.players)]
        match type.kind:
            case "card":
                values = [pack.by_face[face] for face in (*self.faces, *self._named)]
            case "rank" | "suit":
                values = range(len(pack.rank_names if type.kind == "rank" else pack.suit_names))
            case "player":
                values = range(self.players)
            case "pile" | "zone":
                values = [zone for zone, site in enumerate(sites) if site.zone.name in type.words]
            case "word" | "table":
                values = sorted(type.words)
            case "truth":
                values = [False, True]
            case "category":
                values = range(len(ranking.names if ranking else CATEGORIES))
            case _:
                return {}
        notation = code.notation
        told = [notation.text(sure, value) for value in values]
        typed = told if type.kind == "category" else [notation.word(type.kind, value) for value in values]
        return dict(zip(typed, told, strict=True)) | ({"none": "none"} if type.maybe else {})
