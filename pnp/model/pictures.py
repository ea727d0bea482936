"""The pictures that a set asks for, and the names of those that are built in."""

from dataclasses import dataclass, field

from pnp.base.typed import tidy

SIGNS = ("farm", "barn", "start", "end", "field", "back")  # what has a picture in any set
NONE = "none"
MARK = "mark"  # the neutral one

# Only names for the very same thing: barley is no wheat, and a sea horse no horse.
# The single characters include the letters of the Chinese edition.
BUILT_IN: dict[str, tuple[str, ...]] = {
    "wheat": ("小麦", "麦子", "麦"),
    "beet": ("beetroot", "sugar beet", "甜菜", "甜"),
    "rapeseed": ("rape", "oilseed rape", "canola", "油菜", "油菜籽", "油"),
    "corn": ("maize", "sweetcorn", "sweet corn", "玉米", "玉"),
    "potato": ("马铃薯", "土豆", "薯"),
    "carrot": ("胡萝卜",),
    "pea": ("豌豆", "豆"),
    "pumpkin": ("南瓜",),
    "grape": ("葡萄",),
    "sunflower": ("向日葵", "葵花", "葵"),
    "flower": ("花",),
    "cow": ("cattle", "牛", "奶牛"),
    "pig": ("hog", "猪"),
    "chicken": ("hen", "rooster", "鸡"),
    "sheep": ("lamb", "羊", "绵羊"),
    "horse": ("pony", "ponies", "马"),
    "duck": ("鸭", "鸭子"),
    "paw": ("爪印",),
    "house": ("farm", "hut", "home", "cottage", "房子", "小屋", "农场", "农舍"),
    "tree": ("树",),
    "sprout": ("嫩芽",),
    "sunset": ("日落",),
    "flag": ("旗",),
    "scarecrow": ("稻草人",),
    MARK: (),
}
_BY_NAME = {name: picture for picture, names in BUILT_IN.items() for name in (picture, *names)}


@dataclass(frozen=True)
class Picture:
    source: str  # a built-in picture's name, NONE, or the whole path of a file
    # The set file, line, column and text that ask for it.
    place: tuple[str, int, int, str] = field(default=("", 0, 0, ""), compare=False)

    @property
    def is_file(self) -> bool:
        return self.source != NONE and self.source not in BUILT_IN


Pictures = tuple[tuple[str, Picture], ...]  # by a crop's letter, a kind of livestock or a sign


def built_in_named(name: str) -> str | None:
    """The picture of the thing that has this name, in any case, and one or many."""
    word = tidy(name).lower()
    spellings = word, word.removesuffix("s"), word.removesuffix("es")
    return next((_BY_NAME[it] for it in spellings if it in _BY_NAME), None)


def chinese_names(name: str) -> list[str]:
    """Those of a thing that we know. A kit in Chinese calls it by one of them."""
    return [it for it in BUILT_IN.get(built_in_named(name) or "", ()) if not it.isascii()]
