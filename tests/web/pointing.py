"""Finding a point of the board on the screen."""

_PLACE = """async ([point, size, seat]) => {
  const { Geometry, SIDE } = await import("/board/geometry.js");
  const { left, top, width } = document.querySelector("main .board").getBoundingClientRect();
  const [x, y] = new Geometry(size, seat).centre(point);
  return [left + (x * width) / SIDE, top + (y * width) / SIDE];
}"""


def place_of(page, point, size, seat="S"):
    page.locator("main .board.live").scroll_into_view_if_needed()
    return page.evaluate(_PLACE, [point, size, seat])


def click_point(page, point, size):
    """Clicks a point, once the board takes clicks."""
    page.mouse.click(*place_of(page, point, size))


def tap_point(page, point, size, seat="S"):
    page.touchscreen.tap(*place_of(page, point, size, seat))


def stone_at(page, point):
    return page.locator(f'main .board .stone[data-point="{point}"]')
