"""`cardnight lsp`"""

from importlib.util import find_spec
from typing import Annotated

import typer

from ...engine.errors import SetupError


def command(
    # Some editors pass this flag to every server.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,
) -> None:
    """Be an editor's language server, on standard input and output."""
    if find_spec("pygls") is None:
        raise SetupError(
            "The language server needs the extra `lsp`. In cardnight's folder, run: pip install '.[lsp]'\n"
            "If you installed cardnight another way, add pygls beside it: pip install 'pygls>=2'"
        )
    from ..lsp.server import serve

    serve()
