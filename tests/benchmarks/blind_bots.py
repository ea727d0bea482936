"""Whether greedy beats a greedy that is blind to a variant.

    uv run --group dev python -m tests.benchmarks.blind_bots [VARIANT ...]

The blind players ask a second kernel, which follows the same game with a set that lacks the
variant. Two of the four seats are blind, and each deal is played from both sides. Hills are left
out: they only decide where a tile may lie, so a player who is blind to them breaks the rules.
"""

import sys
from dataclasses import replace
from statistics import fmean, variance

from pnp.engine.game import Game
from pnp.engine.moves import Move
from pnp.kernel.simulator import Simulator
from pnp.model import Crop, Face, Livestock, faces_of, make_tile
from pnp.playtest.intervals import Ratio, around
from pnp.playtest.phrases import share_words
from tests.benchmarks.variant_sets import CHANGES, variant_set
from tests.games import shuffled
from tests.kernel.steps import KernelGame

PLAYERS, DEALS = 4, range(1, 1001)
MEASURED = [it for it in CHANGES if it not in ("hills", "small wilds")]  # those are only timed
SEEING, BLIND = Simulator(), Simulator()


class Blind:
    """Believes that crops are worth 1, that every animal is a gain, and that there are no
    bonuses, goals or partners."""

    def __init__(self, tile_set, deal):
        self.tile_set, self.deal, self.moves = tile_set, deal, []
        self.kernel = self.start()
        self._referee = None

    def start(self):
        real = self.tile_set
        believed = replace(
            real.with_players({PLAYERS: replace(real.players[PLAYERS], teams=None, target=None)}),
            crops=tuple(replace(it, points=1) for it in real.crops),
            livestock=tuple(Livestock("", tuple(map(abs, it.values))) for it in real.livestock),
            field=replace(real.field, bonuses=()),
            goals=(),
        )
        return KernelGame(believed, self.deal, BLIND)

    def choose(self, seed):
        return self.kernel.bot_move("greedy", seed)

    def follow(self, move):
        self.moves.append(move)
        assert self.kernel.play(move) is None

    def position(self, setup):
        """The true one."""
        self._referee = self._referee or Game(setup, self.deal)
        for move in self.moves[len(self._referee.position.turns) :]:
            self._referee.play(move)
        return self._referee.position


class BlindToWilds(Blind):
    """Takes each wild for a crop of its own, and so for one point."""

    def start(self):
        real, deal = self.tile_set, self.deal
        wild, with_wilds = len(real.crops), filter(real.wilds_on, real.tiles)
        self.believed = {
            tile: make_tile(
                Face(wild + number, 0) if it.crop == wild else it for it in faces_of(tile)
            )
            for number, tile in enumerate(with_wilds)
        }
        self.true = {believed: tile for tile, believed in self.believed.items()}

        def seen(tiles):
            return tuple(self.believed.get(it, it) for it in tiles)

        more = (Crop("", "", "", barn=False),) * len(self.believed)
        believed = replace(real, crops=real.crops + more, large_tiles=seen(real.large_tiles))
        deal = deal._replace(hands=tuple(map(seen, deal.hands)), pile=seen(deal.pile))
        return KernelGame(believed, deal, BLIND)

    def choose(self, seed):
        move = super().choose(seed)
        return move._replace(tile=self.true.get(move.tile, move.tile))

    def follow(self, move):
        self.moves.append(move)
        tile = self.believed.get(move.tile, move.tile)
        assert self.kernel.play(move._replace(tile=tile, named=None)) is None


class BlindToNoBarn(Blind):
    """Believes that its next farm also waits for the last crop's cube.

    Its kernel must still accept the farms that are built. So the game there opens with rounds on
    an island, in which small wilds bring that cube as far as each player's farms show it to be.
    """

    def start(self):
        real, crop, rows = self.tile_set, len(self.tile_set.crops) - 1, self.tile_set.field.rows
        farm_rows = (0, *real.players[PLAYERS].farm_rows)
        wild, gap = make_tile([Face(crop + 1, 1)]), (None,) * len(rows[0])
        believed = replace(
            real,
            crops=tuple(replace(it, barn=True) for it in real.crops),
            livestock=tuple(
                Livestock("", (*it.values, round(fmean(it.values)))) for it in real.livestock
            ),
            small_tiles=real.small_tiles + (wild,) * farm_rows[-1],
            field=replace(real.field, rows=(*rows, gap, (crop + 1, *gap[1:]))),
            wild=Crop("", "", ""),
        )
        stacks = (*self.deal.livestock[:crop], self.deal.livestock[0])
        kernel = KernelGame(believed, self.deal._replace(livestock=stacks), BLIND)
        island = kernel.setup.grid.squares[-1]
        built = [sum(len(it.farms) for it in self.moves[seat::PLAYERS]) for seat in range(PLAYERS)]
        opening = [
            Move(wild, (island,), (row < farm_rows[farms],), named=crop)
            for row in range(farm_rows[-1])
            for farms in built
        ]
        assert not any(map(kernel.play, opening + self.moves))
        return kernel

    def follow(self, move):
        if move.farms:
            self.moves.append(move)
            self.kernel = self.start()
        else:
            super().follow(move)


def completed(move, position):
    """What a blind player did not foresee is settled well: the best crop, and the largest area."""
    if position.setup.wilds_on(move.tile):
        named = (move._replace(named=crop) for crop in range(len(position.setup.crops)))
        move = max(named, key=lambda it: sum(position.victory_points(it, at) for at in it.at))
    board, farms = position.board_after(move), []
    for _ in range(position.farms_due(move)):
        area = max(map(board.area, board.farm_sites()), key=len)
        farms.append(max(area, key=lambda it: len(area & set(board.grid.neighbours[it]))))
        board = board.with_farm(position.seat, farms[-1])
    return move._replace(farms=tuple(farms))


def play(name, tile_set, seed, blind_seats):
    deal = shuffled(tile_set, PLAYERS, seed)
    game = KernelGame(tile_set, deal, SEEING)
    blind = {"wilds": BlindToWilds, "no barn": BlindToNoBarn}.get(name, Blind)(tile_set, deal)
    turn = 0
    while turn % PLAYERS or not game.is_over:
        if turn % PLAYERS in blind_seats:
            move = blind.choose(seed * 1000 + turn)
            if tile_set.wilds_on(move.tile) or game.fault(move):
                move = completed(move, blind.position(game.setup))
        else:
            move = game.bot_move("greedy", seed * 1000 + turn)
        assert game.play(move) is None
        blind.follow(move)
        turn += 1
    return game.outcome()


def estimate(values):
    mean, low, high = around(fmean(values), variance(values) / len(values), len(values))[:3]
    return f"{mean:.1f} ({low:.1f} to {high:.1f})"


def against_blind(name):
    tile_set, shares, leads = variant_set(name), [], []
    for seed in DEALS:
        share = lead = 0
        for blind in ((0, 2), (1, 3)):
            _, scores, winners = play(name, tile_set, seed, blind)
            share += 50 * fmean(it not in blind for it in winners)
            lead += sum(-it if seat in blind else it for seat, it in enumerate(scores)) / 4
        shares.append(share)
        leads.append(lead)
    return f"greedy wins {estimate(shares)}%, and a player leads by {estimate(leads)} points"


def together(name):
    tile_set = variant_set(name)
    sums = [
        [sum(play(name, tile_set, it, blind).scores) for it in DEALS] for blind in ((), range(4))
    ]
    gains = [seeing - blind for seeing, blind in zip(*sums, strict=True)]
    ahead = share_words(Ratio.of_count(sum(gain > 0 for gain in gains), len(gains)).share())
    return f"greedy's sum is higher in {ahead} of deals, by {estimate(gains)} points"


if __name__ == "__main__":
    print(f"{2 * len(DEALS)} games each, seeds {DEALS[0]} to {DEALS[-1]}, with 95% intervals")
    for name in sys.argv[1:] or MEASURED:
        print(f"{name}: {(together if name == 'together' else against_blind)(name)}", flush=True)
