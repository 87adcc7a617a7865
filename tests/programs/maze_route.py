"""Finds a way through a maze from the state that the program prints, as an outside bot would."""

from collections import deque

from builds import Json

Point = tuple[float, float]

SHORT_MAZE = """name: Short
o---o---o---o
|         G |
o   o---o---o
| S         |
o---o---o---o
"""


def corners(state: Json) -> list[Point]:
    """The circle's centre, then each cell centre at which the shortest route turns or ends."""
    size: float = state["cell"]

    def centre(cell: tuple[int, int]) -> Point:
        return (cell[0] + 0.5) * size, (cell[1] + 0.5) * size

    def inside(point: Point, boxes: list[list[float]]) -> bool:
        return any(x1 - 0.01 <= point[0] <= x2 + 0.01 and y1 - 0.01 <= point[1] <= y2 + 0.01 for x1, y1, x2, y2 in boxes)

    first = int(state["circle"][0] / size), int(state["circle"][1] / size)
    queue, seen = deque([[first]]), {first}
    while not inside(centre(queue[0][-1]), state["goals"]):
        path = queue.popleft()
        x, y = path[-1]
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            between = (x + 0.5 + dx / 2) * size, (y + 0.5 + dy / 2) * size
            if (x + dx, y + dy) not in seen and not inside(between, state["walls"]):
                seen.add((x + dx, y + dy))
                queue.append([*path, (x + dx, y + dy)])
    route = queue[0]
    turns = [b for a, b, c in zip(route, route[1:], route[2:]) if a[0] != c[0] and a[1] != c[1]]
    return [(state["circle"][0], state["circle"][1]), *map(centre, [*turns, route[-1]])]
