"""`pnp new`."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.api import arguments
from pnp.base.messages import msg
from pnp.cli.outputs import will_write
from pnp.cli.running import patient
from pnp.cli.terminal import say


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The set file to write.")],
    source: Annotated[
        str, typer.Option("--from", metavar="SET", help="The set to start from.")
    ] = "classic",
    crops: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="One letter for each crop, as in ABCDEF.")
    ] = None,
    large: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="How many large tiles.  [default: as in the set; with --crops, 12 a crop, "
            "or more if the players need them]",
        ),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="COUNTS", help="From 1 to 8, such as 2-6.")
    ] = None,
    doubles: Annotated[
        str | None,
        typer.Option(metavar="SHARE", help="The share of doubles, as 20% or 0.2.  [default: 1/6]"),
    ] = None,
    symbols: Annotated[
        str | None,
        typer.Option(metavar="LIST", help="Barn symbols on the two halves, such as 2+1,1+1."),
    ] = None,
    double_symbols: Annotated[
        str | None, typer.Option(metavar="LIST", help="The same for doubles alone.")
    ] = None,
    shapes: Annotated[
        str | None,
        typer.Option(
            metavar="LIST",
            help="The shares of larger tiles, such as L=20%,I=10%, or none. I and L have three "
            "squares; O, T, S, Z, I4, L4 and J4 have four.  [default: as in the set]",
        ),
    ] = None,
    wild: Annotated[
        str | None,
        typer.Option(
            metavar="J=SHARE",
            help="The wild's letter, and the share of large tiles that hold one, such as J=10%, "
            "or none.  [default: as in the set]",
        ),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rule",
            metavar="KEY=VALUE",
            help="Change a rule, such as hand=4, market=3, stall=score, head_start=4,2,0, "
            'teams=2, target=200 or notes="No hints". May be repeated.',
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The set's name.  [default: the file's]")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Write FILE even if it exists. Your edits go to a .bak.")
    ] = False,
) -> None:
    """Write a set file to edit: a copy, or a newly balanced set.

    Any option from --crops to --wild constructs new tiles, a field and barn rows.

    Example: pnp new six.yaml --crops ABCDEF --large 72 --players 2-6
    """
    from pnp.api import constructing

    will_write(file)
    request = constructing.read_request(
        crops, large, players, doubles, symbols, double_symbols, shapes, wild
    )
    made = constructing.construct(
        source,
        request,
        patient(msg("Checking")),
        rules=arguments.rule_options(rules),
        out=file,
        name=name,
        force=force,
        jobs=None,
    )
    say(constructing.summary(made, file))
    say(
        msg("Next: 'pnp simulate' tests it, 'pnp play' lets you try it, and 'pnp build' prints it.")
    )
