"""Writes a user's folder of scenarios."""

from probesite.catalog.scenarios import Catalog


def catalog_of(folder, text, name="mine.yaml"):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    (folder / "index.html").write_text("<button>A</button><button id=b>B</button>")
    return Catalog(folder)
