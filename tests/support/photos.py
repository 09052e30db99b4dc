"""A picture small enough to write down, and one as a phone makes it."""

import base64
from io import BytesIO

from PIL import ExifTags, Image, PngImagePlugin

BUCKET = "photos-of-returns"
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)

PRIVATE = b"at-my-home"


def from_a_phone(kind="JPEG", **options):
    """Stored on its side, 40 by 20 with its left half red. Upright, the red is on top."""
    image = Image.new("RGB", (40, 20), "blue")
    image.paste("red", (0, 0, 20, 20))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Model] = 6, PRIVATE.decode()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (35.0, 39.0, 29.0)}
    text = PngImagePlugin.PngInfo()
    text.add_text("Location", PRIVATE.decode())
    file = BytesIO()
    image.save(file, kind, exif=exif, xmp=PRIVATE, comment=PRIVATE, icc_profile=PRIVATE, pnginfo=text, **options)
    return file.getvalue() + PRIVATE


def is_upright_and_bare(file):
    image = Image.open(BytesIO(file))
    red, _, blue = image.convert("RGB").getpixel((10, 5))
    return (image.size, red > blue, dict(image.getexif()), PRIVATE in file) == ((20, 40), True, {}, False)
