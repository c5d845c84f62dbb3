"""Form fields that several of the dashboard's pages post."""

from typing import Annotated, Literal

from fastapi import Depends, Form

from probesite.core.evidence import Closing, Correction


def _correction(
    claim: Annotated[Literal["", "success", "failure", "unclear"], Form()] = "",
    cause: Annotated[Literal["", "right", "wrong"], Form()] = "",
) -> Correction | None:
    return Correction(claim=claim or None, cause=cause or None) if claim or cause else None


def _answer(
    answer: Annotated[str, Form()] = "",
    reasoning: Annotated[str, Form()] = "",
    said: Annotated[Literal["read", "success", "failure"], Form()] = "read",
) -> Closing:
    # A browser sends a form's line ends as CR LF, and a script sends LF. Preview and verdict must read the same.
    answer, reasoning = (text.replace("\r\n", "\n") for text in (answer, reasoning))
    success = None if said == "read" else said == "success"
    return Closing(answer=answer, reasoning=reasoning.strip() or None, success=success)


PostedAnswer = Annotated[Closing, Depends(_answer)]
PostedCorrection = Annotated[Correction | None, Depends(_correction)]
