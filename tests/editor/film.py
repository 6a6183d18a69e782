"""An animated picture of a window: screenshots, with a pointer that moves and a caption."""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

CAPTION_HEIGHT = 46
CAPTION_COLOUR = "#1f2937"
ARROW = [(0, 0), (0, 19), (5, 15), (8, 22), (11, 21), (8, 14), (14, 14)]
COLOURS = 250
STEPS_IN_A_MOVE = 10
MILLISECONDS_IN_A_STEP = 40
MILLISECONDS_TO_SETTLE = 1200


@dataclass(frozen=True)
class Frame:
    picture: Image.Image
    milliseconds: int


class Film:
    """Time is the viewer's, so the film is the same however fast the machine is."""

    def __init__(self, page):
        self._page = page
        self._frames = []
        self._screen = None
        self._caption = ""
        self._pointer = (page.viewport_size["width"] * 0.45, page.viewport_size["height"] * 0.6)

    def show(self, milliseconds, caption=None):
        """Hold the window as it is now."""
        self._page.wait_for_timeout(MILLISECONDS_TO_SETTLE)
        self._caption = caption or self._caption
        self._screen = self._captioned_screen()
        self._add(milliseconds)

    def point_at(self, target, position=None):
        """Move the pointer to the middle of an element, or to a position within it."""
        box = target.bounding_box()
        position = position or {"x": box["width"] / 2, "y": box["height"] / 2}
        start, end = self._pointer, (box["x"] + position["x"], box["y"] + position["y"])
        for step in range(1, STEPS_IN_A_MOVE + 1):
            part = 1 - (1 - step / STEPS_IN_A_MOVE) ** 2
            self._pointer = tuple(a + (b - a) * part for a, b in zip(start, end, strict=True))
            self._add(MILLISECONDS_IN_A_STEP)
        self._page.mouse.move(*end)
        self.show(600)

    def click(self, button="left"):
        self._add(250, is_pressed=True)
        self._page.mouse.click(*self._pointer, button=button)

    def save(self, path):
        first, *rest = (frame.picture for frame in self._frames)
        durations = [frame.milliseconds for frame in self._frames]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)

    def _captioned_screen(self):
        """It has few enough colours to be kept exactly, so a move stores only the pointer."""
        screen = Image.open(BytesIO(self._page.screenshot()))
        picture = Image.new("RGB", (screen.width, screen.height + CAPTION_HEIGHT), CAPTION_COLOUR)
        picture.paste(screen)
        middle = (screen.width / 2, screen.height + CAPTION_HEIGHT / 2)
        font = ImageFont.load_default(22)
        ImageDraw.Draw(picture).text(middle, self._caption, "white", font, anchor="mm")
        return picture.quantize(COLOURS, kmeans=1).convert("RGB")

    def _add(self, milliseconds, is_pressed=False):
        picture = self._screen.copy()
        draw = ImageDraw.Draw(picture)
        x, y = self._pointer
        if is_pressed:
            draw.circle((x, y), 16, outline="#e51400", width=3)
        draw.polygon([(x + dx, y + dy) for dx, dy in ARROW], fill="black", outline="white")
        self._frames.append(Frame(picture, milliseconds))
