"""Colours that can be read, whichever one the shop chose."""

import colorsys

WHITE, BLACK = "#ffffff", "#000000"
# The backgrounds of web/widget/styles/base.css that leave coloured text the least contrast.
LIGHT_BACKGROUND, DARK_BACKGROUND = "#f4f5f7", "#20242c"
READABLE = 4.5  # WCAG's ratio for ordinary text.


def palette(brand: str) -> dict[str, str]:
    """The widget's CSS variables: the colour, text on it, and the colour as text in each theme."""
    return {
        "--brand": brand,
        "--on-brand": WHITE if contrast(brand, WHITE) >= READABLE else BLACK,
        "--light-accent": _readable(brand, LIGHT_BACKGROUND, 0, READABLE),
        "--dark-accent": _readable(brand, DARK_BACKGROUND, 1, READABLE + 2),  # Thin text fades on a dark ground.
    }


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(color: str, background: str, toward: float, ratio: float) -> str:
    """The same hue, with its lightness moved toward 0 or 1 as far as it takes."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(color))
    steps = (colorsys.hls_to_rgb(hue, lightness + (toward - lightness) * step / 20, saturation) for step in range(21))
    shades = ("#" + bytes(round(255 * value) for value in channels).hex() for channels in steps)
    return next(shade for shade in shades if contrast(shade, background) >= ratio)


def _channels(color: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(color[1:])]


def _luminance(color: str) -> float:
    channels = _channels(color)
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
