"""Writes levels/cure/world.geojson from a shapefile of Natural Earth's countries. tools/make-world runs it."""

import json
import sys
from pathlib import Path
from typing import Any

import shapefile  # type: ignore[import]


def rounded(coordinates: Any) -> Any:
    """Three decimals of a degree are about 100 m, far finer than the map."""
    return round(coordinates, 3) if isinstance(coordinates, float) else [rounded(part) for part in coordinates]


def main() -> None:
    features = []
    for country in shapefile.Reader(sys.argv[1], encoding="latin-1").iterShapeRecords():
        record, geometry = country.record, country.shape.__geo_interface__
        features.append(json.dumps({
            "type": "Feature",
            "properties": {"name": record.name, "pop_est": round(record.pop_est), "gdp_md_est": round(record.gdp_md_est)},
            "geometry": {"type": geometry["type"], "coordinates": rounded(geometry["coordinates"])},
        }, ensure_ascii=False, separators=(",", ":")))
    head = '{"type":"FeatureCollection","name":"The World","credit":"Made with Natural Earth (public domain)","features":[\n'
    output = Path(__file__).resolve().parents[2] / "levels/cure/world.geojson"
    output.write_text(head + ",\n".join(features) + "\n]}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
