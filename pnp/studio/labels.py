"""What the studio calls the parts of a set, and the keys and choices that are not rules."""

from pnp.base.messages import msg

PARTS = {
    "crops": msg("Crops"),
    "tiles": msg("Tiles"),
    "field": msg("Field"),
    "barn": msg("Players and barn"),
    "animals": msg("Animals"),
    "rules": msg("Rules"),
    "goals": msg("Goals"),
    "extras": msg("Extras"),
    "words": msg("Words and pictures"),
}
STEPS = {
    "improve": msg("Improve"),
    "print": msg("Print"),
    "play": msg("Play"),
    "share": msg("Share"),
}
# The part in which each key of a set file is edited.
PART_OF = {
    "crops": "crops",
    "wild": "crops",
    "large_tiles": "tiles",
    "small_tiles": "tiles",
    "field": "field",
    "players": "barn",
    "livestock": "animals",
    "rules": "rules",
    "goals": "goals",
}
ABOUT = {
    "classic": msg("The nearest to the published game."),
    "balanced": msg("The classic game, but fairer. The best one to print first."),
    "closed-farms": msg("A tile scores nothing in an area that has a farm."),
    "duel": msg("A short game for two."),
    "hanzi": msg("The classic game, with Chinese characters for letters."),
    "little": msg("For children: big tiles, and no barn."),
    "market": msg("Three tiles lie face up, to choose from."),
    "patchwork": msg("Shaped tiles, and wild scarecrows."),
    "six-crops": msg("One more crop, and room for six players."),
    "together": msg("Play as one team, or alone."),
    "valley": msg("A river, hills and goals."),
}
LANGUAGES = {"en": "English", "zh": "中文"}

GOAL_KINDS = {"most": msg("for having the most"), "each": msg("for each")}
GOAL_COUNTS = {
    "farmland": msg("squares of farmland"),
    "farms": msg("farms"),
    "animals": msg("animals"),
    "barn_steps": msg("steps in the barn"),
    "small_tiles": msg("small tiles kept"),
}
SIZES = {"square": msg("One square"), "tile": msg("Two squares"), "card": msg("A playing card")}
WORDS = {
    "crop": msg("crop"),
    "farm": msg("farm"),
    "barn": msg("barn"),
    "field": msg("field"),
    "livestock": msg("animal"),
}
SIGNS = {
    "farm": msg("Farms"),
    "barn": msg("Above the barn"),
    "start": msg("Start marker"),
    "end": msg("End tile"),
    "field": msg("Gaps in the field"),
    "back": msg("Backs of tiles"),
}
KEPT = {
    "tiles": msg("Tiles"),
    "field": msg("Field"),
    "rows": msg("Barn rows"),
    "remove": msg("Tiles put away"),
    "head_start": msg("Head starts"),
    "target": msg("Target"),
    "livestock": msg("Animals"),
    "goals": msg("Goals"),
}

PRINT = {
    "paper": msg("Paper"),
    "tile_size": msg("Size of a square"),
    "stock": msg("Material"),
    "margin": msg("Margin"),
    "bleed": msg("Bleed"),
    "backs": msg("Backs"),
    "back_offset": msg("Move the backs right and down"),
    "marks": msg("Marks for a cutting machine"),
    "theme": msg("Look"),
    "language": msg("Language of the kit"),
    "font": msg("Font"),
}
THEMES = {
    "colour": msg("Full colour"),
    "low-ink": msg("Little ink"),
    "letters": msg("Black and white"),
}
BACKS = {
    "none": msg("None"),
    "duplex": msg("Both sides, flipped on the long edge"),
    "duplex-short": msg("Both sides, flipped on the short edge"),
    "fold": msg("One side, to fold over"),
}
STOCKS = {"board": msg("Thick board"), "card": msg("Thin card, scissors")}
ADDITIONS = {"box": msg("A box"), "aid": msg("Player aids"), "title": msg("A title page")}
MARKS = {"none": msg("None"), "lightburn": "LightBurn", "silhouette": "Silhouette"}
FORMATS = {  # besides the PDF
    "svg": msg("SVG pages, to edit"),
    "png": msg("PNG pages"),
    "cut": msg("Cut lines for a laser"),
    "blade": msg("Outlines for a blade cutter"),
    "pieces": msg("A picture of each piece, for a print shop"),
    "tts": "Tabletop Simulator",
}
