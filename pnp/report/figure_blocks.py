"""Tables and charts that show figures for each player count."""

from pnp.base.messages import msg
from pnp.playtest.figures import Figure
from pnp.playtest.tally import Tally
from pnp.report.document import Bars, Charts, Table, cell


def figure_table(
    title: str,
    tallies: dict[int, Tally],
    shown: dict[int, list[Figure]],
    fold: str = "",
    brief: bool = False,
) -> Table:
    """`shown` has the figures of each player count."""
    columns = [
        {it: cell(it.estimate(tallies[n]), it.share, brief) for it in shown[n]} for n in tallies
    ]
    rows = dict.fromkeys(figure for column in columns for figure in column)
    cells = [[it.label, *(column.get(it, cell(None)) for column in columns)] for it in rows]
    return Table([title, *(msg("{players} players", players=n) for n in tallies)], cells, fold)


def bar_charts(tallies: dict[int, Tally], title: str, bars: dict[str, Figure]) -> Charts:
    share = any(figure.share for figure in bars.values())
    charts = []
    for count, tally in tallies.items():
        if shown := [(name, e) for name, figure in bars.items() if (e := figure.estimate(tally))]:
            caption = msg("{title}, {players} players", title=title, players=count)
            charts.append(Bars(caption, shown, share))
    return Charts(charts)
