"""The bot `search`, which plays any rule file by trying its moves in worlds that agree with all that it has seen."""

from .bot import Search

__all__ = ["Search"]
