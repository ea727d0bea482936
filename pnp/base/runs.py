"""The default size and seed of each kind of run. The command line reads them without the engine."""

SEED = 1
BOT = "greedy"
VALIDATE_GAMES = 2500  # for each player count
SIMULATE_GAMES = 1000  # for each player count
TUNE_GAMES = 160_000  # in all, for the balance
TUNE_BOTS = ("greedy", "farmer")  # the first searches, and both confirm
FARM_SHARE = 0.75  # of players, who should build a farm in a tuned set
TURN_SECONDS = 45  # what a person is taken to need for a turn
DPI = 300
