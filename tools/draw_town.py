"""Draws the map app's town: static/apps/map/map-town.svg, and the plots where its pins may stand.

python tools/draw_town.py

Districts are cut into blocks, and the whole plan is then bent so that no street is quite straight. Points are complex
numbers, in pixels of two metres from the middle of town.
"""

import cmath
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from probesite.core.dice import Dice

Line = list[complex]
ROOT = Path(__file__).parent.parent

# fmt: off
# Digits run down the river, small letters along the coast, and capitals are junctions.
NODES = {
    "0": -700-1350j, "1": -520-800j, "2": -180-520j, "3": -130-200j, "4": 60+40j, "5": 150+330j,
    "a": -1750+900j, "b": -900+760j, "c": -380+520j, "d": 520+230j, "e": 850-20j, "f": 1350-100j,
    "A": -300+130j, "B": -480-230j, "D": -850+250j, "E": -950-350j, "F": -1750+200j, "G": -1750-500j,
    "H": -1100-1350j, "I": -1750-1350j, "J": 380-90j, "K": 250-400j, "L": 750-480j, "M": 200-850j,
    "N": 800-950j, "O": 100-1350j, "P": 1350-600j, "Q": 1350-1350j,
}
DISTRICTS = {
    "old": ["45cA", "34AB", "4Jd5", "3KJ4"],
    "suburb": ["23BE1", "BADE", "AcbD", "2MK3", "KLeJ", "Jed", "MNLK"],
    "country": ["DbaF", "EDFG", "EGIH", "1EH0", "10OM2", "OQNM", "NQPL", "LPfe"],
}
MAIN_ROADS = {
    "A4": "High Street", "4J": "Bridge Street", "DA": "Westgate", "Je": "Beacon Road", "B3": "Abbey Road",
    "3K": "Station Road", "KL": "Eastfield Road", "EB": "Moor Road", "cA": "Castle Hill", "AB": "Northgate",
    "dJ": "Harbour Road", "JK": "Victoria Road", "KM": "Fell Road", "MO": "Fell Road", "FD": "Coast Road",
    "GE": "Moor Road", "LP": "Eastfield Road", "ED": "Western Way", "Db": "Western Way", "HE": "Quarry Road",
    "eL": "Links Road", "LN": "Links Road", "NQ": "Links Road",
}
PARKS = {
    -330-70j: "Abbey Gardens", 215-215j: "Victoria Park", -170+310j: "Castle Green", 560-250j: "The Leas",
    -660+60j: "West Park", 20-590j: "Mill Meadow", 520-700j: "Cricket Ground", -520-480j: "Allotments",
    -620+470j: "Cemetery",
}
QUARTERS = {
    -130+10j: "OLD TOWN", 320+110j: "QUAYSIDE", -370-385j: "ABBEYFIELDS", 560-545j: "EASTFIELD",
    -640+310j: "WESTCLIFF", 60-700j: "MILLBROOK", 590+30j: "BEACON HILL", -760-200j: "MOORSIDE",
}
RAILWAY = [-1750-820j, -1000-640j, -480-390j, -150-335j, 180-365j, 480-520j, 760-760j, 1350-980j]
STEMS = """Chapel Mill Rope Salt Cooper Anchor Church School Market Fore Silver Castle Well Herring Pilot Orchard Albert
Nelson Union King Queen Bell Tanner Malt Capstan Garden Prospect Alma Clarence Elm Hazel Linden Rowan Birch Holly Maple
Curlew Heron Plover Tern Kiln Forge Glebe Priory Tithe Spring Windmill Granary Cable Chandler Fern Laurel Sandpiper"""
# fmt: on
ENDINGS = {"old": ["Street", "Lane", "Row"], "suburb": ["Road", "Avenue", "Terrace", "Drive", "Grove"]}
BLOCK_AREA = {"old": 10_500, "suburb": 17_000, "country": 42_000}
FIELDS = ["#eaf0d8", "#f1f0dc", "#e3edd2", "#eef2df", "#cde4c0"]


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def unit(a: complex) -> complex:
    return a / abs(a)


def edges(shape: Line) -> list[tuple[complex, complex]]:
    return list(itertools.pairwise([*shape, shape[0]]))


def area(shape: Line) -> float:
    return sum(cross(a, b) for a, b in edges(shape)) / 2


def middle(shape: Line) -> complex:
    return sum(shape) / len(shape)


def holds(shape: Line, point: complex, margin: float = 0) -> bool:
    return all(cross(unit(b - a), point - a) >= margin for a, b in edges(shape))


def distance(point: complex, line: Line) -> float:
    return min(
        abs(point - a - (b - a) * min(1, max(0, ((point - a) / (b - a)).real))) for a, b in itertools.pairwise(line)
    )


def bent(p: complex) -> complex:
    x, y = p.real, p.imag
    across = 24 * math.sin(y / 170 + 1) + 9 * math.sin((x + y) / 105)
    return p + complex(across, 22 * math.sin(x / 190) + 8 * math.sin((x - y) / 120))


def smoothed(line: Line) -> Line:
    for _ in range(3):
        cut = [p for a, b in itertools.pairwise(line) for p in (a + (b - a) / 4, b - (b - a) / 4)]
        line = [line[0], *cut, line[-1]]
    return line


def spot(p: complex) -> str:
    return f"{round(p.real, 1):g} {round(p.imag, 1):g}"


def trace(line: Line) -> str:
    """Path data, in steps short enough to show the bend."""
    points = [line[0]]
    for a, b in itertools.pairwise(line):
        steps = math.ceil(abs(b - a) / 26)
        points += [a + (b - a) * (step + 1) / steps for step in range(steps)]
    moves = (spot(bent(b) - bent(a)) for a, b in itertools.pairwise(points))
    return f"M{spot(bent(points[0]))}l{' '.join(moves)}".replace(" -", "-")


def filled(shape: Line, colour: str, extra: str = "") -> str:
    return f'<path d="{trace([*shape, shape[0]])}z" fill="{colour}"{extra}/>'


def stroked(data: str, *layers: tuple[str, float], extra: str = "") -> str:
    return "\n".join(f'<path d="{data}" stroke="{colour}" stroke-width="{width}"{extra}/>' for colour, width in layers)


def nodes(names: str) -> Line:
    return [NODES[name] for name in names]


RIVER = smoothed([*nodes("012345"), 190 + 470j])
COAST = smoothed([p - 24j for p in nodes("abc5def")])
TRACK = smoothed(RAILWAY)
SEA = [*COAST, 1350 + 1350j, -1750 + 1350j]


def is_clear(point: complex, margin: float = 0) -> bool:
    """On dry land, and off the railway."""
    shore = min(COAST, key=lambda p: abs(p.real - point.real))
    limits = ((RIVER, 51), (TRACK, 16), (COAST, 13))
    return point.imag < shore.imag and all(distance(point, line) > least + margin for line, least in limits)


def ashore(name: str) -> complex:
    """Where a main road ends: at its junction, or on the sea front."""
    front = (a + (b - a) * step / 20 for a, b in itertools.pairwise(COAST) for step in range(20))
    return min(front, key=lambda p: abs(p - NODES[name])) if name.islower() else NODES[name]


def beach(shore: Line) -> Line:
    """Sand that narrows to nothing at each end."""
    return shore + [p + 1j * min(42, 14 * n, 14 * (len(shore) - 1 - n)) for n, p in enumerate(shore)][-2:0:-1]


class Town:
    def __init__(self) -> None:
        self.dice = Dice("town", 1)
        self.ground: list[str] = []
        self.streets: list[tuple[complex, complex, str]] = []
        self.buildings: dict[tuple[int, int, int], list[str]] = defaultdict(list)
        self.lettering: list[str] = []
        self.taken: list[complex] = []
        for kind, districts in DISTRICTS.items():
            for shape in map(nodes, districts):
                self.divide(shape if area(shape) > 0 else shape[::-1], kind)

    def divide(self, shape: Line, kind: str, depth: int = 0) -> None:
        park = any(holds(shape, point) for point in PARKS)
        if area(shape) < BLOCK_AREA[kind] * (2.1 if park else self.dice.integer(70, 135) / 100):
            self.cover(shape, kind, park=park)
            return
        if kind == "country" and area(shape) < 130_000 and abs(middle(shape) + 100) < 960:
            kind = "suburb"  # so that the town has a ragged edge
        a, b = max(edges(shape), key=lambda edge: abs(edge[1] - edge[0]))
        along = unit(b - a)
        # Some blocks are cut lengthways, as terraces are.
        if area(shape) / abs(b - a) > 115 and abs(b - a) < 290 and self.dice.integer(0, 2):
            along *= 1j
        reach = [(p / along).real for p in shape]
        at = min(reach) + (max(reach) - min(reach)) * self.dice.integer(40, 60) / 100
        halves: tuple[Line, Line] = ([], [])
        ends = []
        for p, q in edges(shape):
            here, there = (p / along).real - at, (q / along).real - at
            halves[here > 0].append(p)
            if (here > 0) != (there > 0):
                ends.append(p + (q - p) * here / (here - there))
                for half in halves:
                    half.append(ends[-1])
        if kind != "country" or depth < 1:
            self.streets.append((ends[0], ends[1], kind))
        for half in halves:
            self.divide(half, kind, depth + 1)

    def cover(self, shape: Line, kind: str, *, park: bool) -> None:
        if park:
            centre = middle(shape)
            walk = smoothed([centre + (p - centre) * 0.72 for p in [middle(shape[:2]), *shape[1:], shape[0]]])
            paths = trace([*walk, walk[0]]) + trace(smoothed([shape[0], centre + 30j, shape[len(shape) // 2]]))
            self.ground += [filled(shape, "#c3e5b8"), stroked(paths, ("#e9f5e0", 2))]
            name = next(name for point, name in PARKS.items() if holds(shape, point))
            self.write(name, centre, 1, 'fill="#3b7a43" stroke="#d3eccb" font-size="11.5" font-style="italic"')
        elif kind == "country":
            self.ground.append(filled(shape, self.dice.pick(FIELDS), ' stroke="#d3dfc0"'))
        else:
            if kind == "old":
                self.ground.append(filled(shape, "#f7eedd"))
            self.build(shape, kind)

    def build(self, shape: Line, kind: str) -> None:
        """Each building is one short, thick stroke, which is a third of a rectangle's bytes."""
        built: list[tuple[complex, complex]] = []
        for a, b in sorted(edges(shape), key=lambda edge: -abs(edge[1] - edge[0])):
            along, walked = unit(b - a), 9
            while walked < abs(b - a) - 16:
                width = self.dice.integer(8, 22) if kind == "old" else self.dice.pick([8, 9, 14, 15])
                deep = self.dice.pick([11, 14, 18]) if kind == "old" else 9
                start = a + along * walked + along * 1j * (9 + deep / 2)
                end = start + along * width
                walked += width + (self.dice.pick([1, 1, 1, 5]) if kind == "old" else 4)
                fits = all(
                    holds(shape, p, 7 + deep / 2)
                    and all(way == along or abs(p - other) > deep / 2 + 7 for other, way in built)
                    for p in (start, end)
                )
                if fits and is_clear(middle([start, end]), deep / 2):
                    built += [(start, along), (middle([start, end]), along), (end, along)]
                    # A path a tile, so that the browser skips those that are out of view.
                    tile = (int(start.real // 400), int(start.imag // 400), deep)
                    self.buildings[tile].append(f"M{spot(bent(start))}l{spot(bent(end) - bent(start))}")

    def claim(self, points: Line, margin: float) -> bool:
        if any(abs(p - other) < margin for p in points for other in self.taken):
            return False
        self.taken += points
        return True

    def write(self, text: str, at: complex, along: complex, style: str = "", *, margin: float = 0) -> bool:
        """Letters the map, level if `along` is 1, unless other lettering is within the margin."""
        if along != 1:
            along = unit(bent(at + 30 * along) - bent(at - 30 * along))
            along *= math.copysign(1, along.real)
        half = len(text) * (5 if text.isupper() else 3)
        if not self.claim([bent(at) + along * step for step in range(-half, half + 1, 6)], margin):
            return False
        turn = f"translate({spot(bent(at))})rotate({math.degrees(cmath.phase(along)):.0f})"
        self.lettering.append(f'<text transform="{turn}" y="3.5"{style and " "}{style}>{text}</text>')
        return True

    def name_street(self, name: str, a: complex, b: complex, style: str = "") -> None:
        half = unit(b - a) * len(name) * 3
        for share in (0.5, 0.38, 0.62, 0.26, 0.74):
            at = a + (b - a) * share
            fits = min(abs(at - a), abs(at - b)) > abs(half) + 6 and all(map(is_clear, (at - half, at, at + half)))
            if fits and self.write(name, at, unit(b - a), style, margin=17):
                return

    def plots(self, streets: list[tuple[str, complex, complex]]) -> Iterator[str]:
        """Room for a pin and its label, all in view at 1440x900."""
        sites = [
            (name, step, a + unit(b - a) * (step + 14j * side))
            for name, a, b in streets
            for step in range(20, int(abs(b - a)) - 20, 14)
            for side in (1, -1)
        ]
        chosen: Line = []
        for name, step, site in self.dice.shuffled([s for s in sites if abs(s[2]) < 620]):
            p = bent(site)
            if not (-440 < p.real < 350 and -370 < p.imag < 400) or any(abs(p - q) < 62 for q in chosen):
                continue
            room = [p + complex(x, y) for x in range(-6, 100, 8) for y in (-24, -10)]
            if is_clear(site, 4) and self.claim(room, 15):
                chosen.append(p)
                yield f"- [{p.real:.0f}, {p.imag:.0f}, {step // 5 + 1} {name}]"

    def letter(self) -> list[str]:
        """Everything that is written on the map, the most important first. Returns the plots."""
        water = 'fill="#3f7fa8" stroke="none" font-style="italic" letter-spacing="1" font-size='
        for step in (14, 29):
            self.write("River Wren", RIVER[step], unit(RIVER[step + 1] - RIVER[step - 1]), water + '"12"')
        self.write("Wrenmouth Bay", 130 + 720j, 1, water + '"19"')
        self.write("Harbour", 290 + 365j, 1, water + '"12"')
        self.write("Wrenmouth station", 60 - 378j, 1, 'fill="#31549b" font-size="11.5" font-weight="600"')
        for step, name in ((20, "Marine Parade"), (35, "The Esplanade")):
            self.write(name, COAST[step], unit(COAST[step + 1] - COAST[step - 1]))
        for at, name in QUARTERS.items():
            self.write(name, at, 1, 'fill="#737b86" font-size="12.5" font-weight="600" letter-spacing="1.6"')
        main = [(name, NODES[pair[0]], NODES[pair[1]]) for pair, name in MAIN_ROADS.items()]
        for road in main:
            self.name_street(*road, 'fill="#5d4d25" stroke="#fde9a9" font-size="10.5" font-weight="550"')
        names = {
            kind: itertools.cycle(self.dice.shuffled([f"{stem} {end}" for stem in STEMS.split() for end in ends]))
            for kind, ends in ENDINGS.items()
        }
        minor = [(next(names.get(kind, names["suburb"])), a, b) for a, b, kind in self.streets]
        minor.sort(key=lambda street: -abs(street[2] - street[1]))
        for street in minor:
            if abs(street[2] - street[1]) > 260:
                self.name_street(*street)
        plots = list(self.plots(main + minor))
        for street in minor:
            if abs(street[2] - street[1]) <= 260:
                self.name_street(*street)
        return plots

    def drawing(self) -> str:
        lanes = [trace(nodes(pair)) for pair in ("E1", "2M", "MN")]
        minor = "".join([trace([a, b]) for a, b, _ in self.streets] + lanes)
        main = "".join(trace([ashore(name) for name in pair]) for pair in MAIN_ROADS)
        river, coast, track = trace(RIVER), trace(COAST), trace(TRACK)
        piers = trace([416 + 228j, 440 + 370j, 340 + 430j]) + trace([30 + 345j, 75 + 450j, 170 + 475j])
        pontoons = "".join(trace([p, p + 12 + 48j]) for p in (265 + 285j, 300 + 275j, 335 + 266j, 370 + 256j))
        ferry = trace(smoothed([215 + 380j, 260 + 520j, 520 + 760j, 800 + 1350j]))
        layers = [
            *self.ground,
            *(
                stroked("".join(data).replace(" -", "-"), ("#e2dfd8" if deep == 9 else "#e6dac5", deep))
                for (_, _, deep), data in self.buildings.items()
            ),
            stroked(minor, ("#d5d3ce", 9), ("#fff", 7)),
            stroked(track, ("#e7e5e2", 22)),
            stroked(river, ("#d5d3ce", 96), ("#fff", 94), ("#d5d3ce", 80), ("#cfe8c4", 78)),
            filled(SEA, "#a6d4ee"),
            *(filled(beach(shore), "#f7ebc6") for shore in (COAST[:25], COAST[32:])),
            stroked(piers, ("#c9c7c1", 12), ("#f3f1ec", 10)),
            stroked(pontoons, ("#f3f1ec", 3)),
            stroked(river, ("#a6d4ee", 52)),
            stroked(ferry, ("#5f9fca", 1.2), extra=' stroke-dasharray="6 5"'),
            stroked(coast, ("#c9c7c1", 13), ("#fff", 11)),
            stroked(main, ("#e5c56f", 14), ("#fde9a9", 12), extra=' stroke-linecap="round"'),
            stroked(track, ("#8d939c", 4.5)),
            stroked(track, ("#fff", 2.5), extra=' stroke-dasharray="11 11"'),
            f'<g transform="translate({spot(bent(60 - 354j))})">',
            '<rect x="-9" y="-9" width="18" height="18" rx="4" fill="#31549b" stroke="#fff"/>',
            '<path d="M-4-5h8v8h-8zM-4-1h8M-2 3l-2 3M2 3l2 3" stroke="#fff" stroke-width="1.4"/></g>',
            '<g fill="#6b7078" stroke="#fff" stroke-width="2.5" paint-order="stroke" font-size="9.5"'
            ' text-anchor="middle">',
            *self.lettering,
            "</g>",
        ]
        opening = '<svg xmlns="http://www.w3.org/2000/svg"><g id="town" fill="none" stroke-linejoin="round">'
        return "\n".join([opening, *layers, "</g></svg>\n"])


def main() -> None:
    town = Town()
    plots = ["# Written by tools/draw_town.py. Where a pin may stand: x, y and the address.", *town.letter()]
    (ROOT / "static/apps/map/map-town.svg").write_text(town.drawing(), encoding="utf-8")
    (ROOT / "fixtures/map_plots.yaml").write_text("\n".join(plots) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
