"""Players that choose a move from what a person in their seat could see."""

from pnp.bots.bot import Bot
from pnp.bots.greedy import FARMER, GREEDY, POINTS, GreedyBot
from pnp.bots.jam import JamBot
from pnp.bots.planner import PlannerBot
from pnp.bots.random_bot import RandomBot

BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "greedy": GreedyBot(GREEDY),
    "planner": PlannerBot(),
    "points": GreedyBot(POINTS),
    "farmer": GreedyBot(FARMER),
    "jam": JamBot(),
}
