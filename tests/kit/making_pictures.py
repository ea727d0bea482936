"""Picture files as people have them, made for a test."""

from PIL import Image

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 160, 60), (30, 60, 200), (250, 220, 40)


def quarters(width=400, height=400):
    """Red and green above, blue and yellow below."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.resize((width, height), Image.Resampling.NEAREST)


def corners(picture):
    """The colour in the middle of each quarter."""
    picture = picture.convert("RGB")
    return [
        picture.getpixel((picture.width * x // 4, picture.height * y // 4))
        for y in (1, 3)
        for x in (1, 3)
    ]


def close(color, other, within=14):
    return max(abs(a - b) for a, b in zip(color, other, strict=True)) <= within


def svg(body, head='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {head}>{body}</svg>"


def squares(size=50):
    """`quarters`, as the body of an SVG."""
    return "".join(
        f'<rect x="{index % 2 * size}" y="{index // 2 * size}" width="{size}" height="{size}" '
        f'fill="rgb{color}"/>'
        for index, color in enumerate((RED, GREEN, BLUE, YELLOW))
    )
