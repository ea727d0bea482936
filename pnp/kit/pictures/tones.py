"""A picture as the themes that save ink print it: on white paper, and pale or grey."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pnp.kit.theme import Tone

_PALE = 0.45  # the share of white
_AS_PAPER = 235  # of 255: a grey from here up cannot be told from the paper
_MOST_UNSEEN = 0.2  # of a drawing's edge
_LINE = 0.012  # of the picture's longer side
_LINE_GREY = 120


def toned(image: Image.Image, tone: Tone) -> Image.Image:
    if tone == "full":
        return image
    has_alpha = image.mode == "RGBA"
    if tone == "grey":
        image = image.convert("LA" if has_alpha else "L").convert(image.mode)
    else:
        paler = [round(level + (255 - level) * _PALE) for level in range(256)]
        image = image.point(3 * paler + (list(range(256)) if has_alpha else []))
    return _outlined_if_white(image) if has_alpha else image


def _outlined_if_white(image: Image.Image) -> Image.Image:
    """A white drawing was meant for a coloured ground, and needs a line around it on paper."""
    line = max(1, round(_LINE * max(image.size)))
    framed = ImageOps.expand(image, line)
    solid = framed.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    greys = framed.convert("L").histogram(edge)
    if sum(greys[_AS_PAPER:]) <= _MOST_UNSEEN * sum(greys):
        return image
    ground = Image.new("RGBA", framed.size, (_LINE_GREY,) * 3)
    # A blur that is made solid again grows the shape, and is quicker than a maximum filter.
    ground.putalpha(solid.filter(ImageFilter.BoxBlur(line)).point(lambda it: min(255, 8 * it)))
    return Image.alpha_composite(ground, framed)
