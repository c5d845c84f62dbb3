"""The text and the picture in a message's content, which is a string or a list of parts."""

from typing import Any

from probesite.transcripts.parsing import as_text, mapping, string

_STANDARD_BASE64 = str.maketrans("-_", "+/")


def text_in(content: Any) -> str:
    if isinstance(content, dict) and not _text(content) and not picture_in(content):
        return as_text(content)
    return "\n".join(filter(None, map(_text, _parts(content))))


def picture_in(content: Any) -> str | None:
    """The last one, as a data URL, or as the address or path that the log gives."""
    return next(filter(None, (_picture(mapping(part)) for part in reversed(_parts(content)))), None)


def data_url(data: Any, media_type: Any = "image/png") -> str | None:
    is_picture = string(data) and string(media_type).startswith("image/")
    return f"data:{media_type};base64,{data.translate(_STANDARD_BASE64)}" if is_picture else None


def _parts(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [content]


def _text(part: Any) -> str:
    return string(part) or string(mapping(part).get("text")) or string(mapping(part).get("refusal"))


def _picture(part: dict[str, Any]) -> str | None:
    if address := string(part.get("image_url")) or string(mapping(part.get("image_url")).get("url")):
        return address
    source = mapping(part.get("source")) or part
    if inline := data_url(source.get("data"), source.get("media_type") or source.get("mimeType")):
        return inline
    return (string(source.get("path")) or string(source.get("url")) or None) if part.get("type") == "image" else None
