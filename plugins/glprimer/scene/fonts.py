"""The fonts of labels. None comes from the machine, so a scene draws the same everywhere."""

import io
import unicodedata
from functools import cache
from pathlib import Path

import pymupdf_fonts
from PIL import ImageFont

from glprimer.core.bundled import bundled
from glprimer.core.problems import did_you_mean

Face = str | Path  # a code of pymupdf-fonts, or a file

FACES = {"sans": "figo", "bold": "figbo", "italic": "figit", "mono": "fimo", "mono-bold": "fimbo"}
FALLBACK_FACES = ("figo", "math", "symbol2", "notos")
UNASSIGNED = "\U0010fffd"

# Each scene has a process to itself.
_own: dict[str, Path] = {}


def use_font(file: str | Path, name: str = "sans") -> None:
    """Makes a file the font of that name, and supplies other fonts with what they lack."""
    path = Path(file).resolve()
    if not path.is_relative_to(Path.cwd().resolve()):
        raise ValueError(
            f"The font {file} is outside the snippet, where other machines will not have it. "
            "Put it in the snippet's folder, or name it under `uses` in snippet.yml."
        )
    _content(path)
    try:
        _sized(path, 24)
    except OSError:
        raise ValueError(f"{file} is not a scalable font. Use a .ttf or .otf file.") from None
    _own[name] = path
    _face_with.cache_clear()


def font_with(letter: str, name: str, pixels: int) -> ImageFont.FreeTypeFont:
    """The font of that name or, if it lacks the letter, the first that has it."""
    return _sized(_face_with(letter, name), pixels)


def unpack_fonts() -> None:
    """Ahead of time, for a process that starts many scenes."""
    for face in FACES.values():
        _content(face)


def require_font(name: str) -> None:
    if name not in (names := FACES | _own):
        advice = did_you_mean(name, names) or " To add one, call use_font(FILE, NAME)."
        raise ValueError(f"The fonts are {', '.join(names)}.{advice}")


@cache
def _face_with(letter: str, name: str) -> Face:
    named = f"{letter!r} (U+{ord(letter):04X})"
    wanted = [faces[name] for faces in (_own, FACES) if name in faces]
    japanese = (
        bundled("fonts/japanese-bold.ttf") if "bold" in name else bundled("fonts/japanese.ttf")
    )
    for face in (*wanted, *_own.values(), *FALLBACK_FACES, japanese):
        if letter == " " or _has(face, letter):
            return face
    if unicodedata.category(letter)[0] == "C" or "VARIATION" in unicodedata.name(letter, ""):
        raise ValueError(f"The diagram fonts have no {named}, which is invisible. Remove it.")
    raise ValueError(
        f"The diagram fonts have no {named}. Put a font that has it beside scene.py, "
        'and call use_font("NAME.ttf") above @diagram.'
    )


def _has(face: Face, letter: str) -> bool:
    font = _sized(face, 24)
    drawn = bytes(font.getmask(letter))
    # A colour font may list a letter and have no outline for it.
    is_blank = (
        isinstance(face, Path) and unicodedata.category(letter)[0] in "LNPS" and not any(drawn)
    )
    return drawn != bytes(font.getmask(UNASSIGNED)) and not is_blank


@cache
def _sized(face: Face, pixels: int) -> ImageFont.FreeTypeFont:
    # The other layout engine depends on libraries that only some machines have.
    source = io.BytesIO(_content(face))
    return ImageFont.truetype(source, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _content(face: Face) -> bytes:
    """Read by Python, which lets the build see that the scene depends on the file."""
    return face.read_bytes() if isinstance(face, Path) else bytes(pymupdf_fonts.myfont(face))
