"""A music player: this week's playlists, beside a library of albums."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import fixture, person
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Page, Reply, Visit

_WHICH = "the song “{item}”, on the playlist {group}"


class Music(ListApp):
    name = "music"
    noun = "song"
    plain_icon = "plus"
    per_group = 8
    row_px = 52
    actions = (
        ItemAction("like", "Like", "heart", "Liked", Goals(f"Like {_WHICH}.", f"I love {_WHICH}. Give it a like.")),
        ItemAction(
            "queue",
            "Queue",
            "queue",
            "Queued",
            Goals(f"Queue {_WHICH}.", f"I want to hear {_WHICH}. Add it to the queue."),
        ),
        ItemAction(
            "download",
            "Download",
            "download",
            "Downloaded",
            Goals(f"Download {_WHICH}.", f"I need {_WHICH}, for a flight. Please download it."),
        ),
        ItemAction(
            "repost",
            "Repost",
            "share",
            "Reposted",
            Goals(f"Repost {_WHICH}.", f"My followers should hear {_WHICH}. Repost it."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        records = [record for playlist in stock["playlists"] for record in playlist["albums"]]
        # Each drawing comes round again in another palette, so no two covers are the same.
        drawings, palettes = dice.shuffled(stock["drawings"]), dice.shuffled(stock["palettes"])
        albums = [
            {
                "id": dice.code(6),
                "title": title,
                "artist": artist,
                "year": dice.integer(2009, 2024),
                "cover": {"art": drawings[place % len(drawings)], "colours": palettes[place % len(palettes)]},
            }
            for place, (title, artist) in enumerate(records)
        ]
        length = dice.integer(190, 260)
        played = dice.integer(40, length - 40)
        playing = {
            **dice.pick(stock["playing"]),
            "album": dice.pick(albums),
            "played": _minutes(played),
            "length": _minutes(length),
            "percent": 100 * played // length,
        }
        return {**super().site(dice), "owner": person(dice).name, "albums": dice.shuffled(albums), "playing": playing}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        albums = {album["title"]: album for album in site["albums"]}
        return [_playlist(dice, playlist, albums) for playlist in dice.shuffled(fixture(self.name)["playlists"])]

    def chrome(self, visit: Visit) -> Content:
        songs = {song["name"]: song for song in _songs(visit)}
        return {
            "lists": [
                {**entry, "songs": [songs[effect.subject] for effect in visit.standing(entry["action"])]}
                for entry in fixture(self.name)["lists"]
            ]
        }

    def page(self, visit: Visit) -> Reply | None:
        if visit.path == "album":
            album = next((album for album in visit.site["albums"] if album["id"] == visit.query.get("id")), None)
            songs = [song for song in _songs(visit) if song["album"] == album]
            return Page("apps/music/album.html", {"album": album, "songs": songs}) if album else None
        if chosen := next((entry for entry in self.chrome(visit)["lists"] if entry["path"] == visit.path), None):
            return Page("apps/music/list.html", {"chosen": chosen})
        return super().page(visit)


def _songs(visit: Visit) -> list[Content]:
    return [song for playlist in visit.content["groups"] for song in playlist["items"]]


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _playlist(dice: Dice, playlist: Content, albums: dict[str, Content]) -> Content:
    own = [albums[title] for title, _ in dice.shuffled(playlist["albums"])]
    songs: list[Content] = []
    for name in dice.shuffled(playlist["songs"]):
        # As a playlist's maker would, keep an artist's songs apart.
        recent = [song["album"] for song in songs[-2:]]
        songs.append(
            {
                "name": name,
                "album": dice.pick([album for album in own if album not in recent]),
                "plays": f"{dice.integer(12_000, 2_400_000):,}",
                "length": _minutes(dice.integer(148, 342)),
            }
        )
    return {"name": playlist["name"], "text": playlist["text"], "items": songs}


LIST_APP = Music()
