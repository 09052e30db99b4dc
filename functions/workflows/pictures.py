"""From the file that a camera made to a picture that holds nothing but its pixels. It needs the layer `photos`."""

from dataclasses import dataclass
from io import BytesIO

# What a Lambda of 512 MB can decode. A WebP takes about 16 bytes a pixel, and a PNG 8 while it is being turned.
# A JPEG is decoded at half its width and height if it has more than a PNG may have, but a progressive one first takes
# 2 bytes a pixel for each of its colours.
MAX_PIXELS = {"JPEG": 51_000_000, "PNG": 25_000_000, "WEBP": 16_000_000}

# The fastest encoders, since five photos must be done within one request.
_SAVING = {"JPEG": {"quality": 90}, "PNG": {"compress_level": 1}, "WEBP": {"quality": 90, "method": 0}}


class Unusable(Exception):
    """Its text says why, for the shopper."""


@dataclass(frozen=True)
class Picture:
    content: bytes
    media_type: str


def cleaned(file: bytes) -> Picture:
    """Upright, in the same format, and with no place, time, device, comment, thumbnail or further frame."""
    from PIL import Image, ImageOps  # Not above: many Lambdas import this module, and two have the layer.

    try:
        with Image.open(BytesIO(file), formats=list(MAX_PIXELS)) as image:
            kind = "JPEG" if image.format == "MPO" else str(image.format)  # A phone's JPEG with a second frame.
            pixels = image.width * image.height
            most = MAX_PIXELS["PNG" if image.mode == "CMYK" else kind]
            if pixels > most:
                raise Unusable(f"A picture has over {most // 1_000_000} million pixels")
            if pixels > MAX_PIXELS["PNG"]:
                image.draft(None, (image.width // 2, image.height // 2))
            image.load()
            image.getexif()  # Pillow keeps what it has read, which says how to turn the picture.
            image.info = {name: value for name, value in image.info.items() if name == "transparency"}
            ImageOps.exif_transpose(image, in_place=True)
            saved = BytesIO()
            image.save(saved, kind, **_SAVING[kind])
    except Image.DecompressionBombError:
        raise Unusable(f"A picture has over {max(MAX_PIXELS.values()) // 1_000_000} million pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Each of Pillow's decoders has its own way to give up.
        raise Unusable("A file is not a whole JPEG, PNG or WebP picture") from None
    return Picture(saved.getvalue(), Image.MIME[kind])
