"""Form fields that several of the dashboard's pages post."""

from typing import Annotated, Literal

from fastapi import Depends, Form

from probesite.core.evidence import Correction


def _correction(
    claim: Annotated[Literal["", "success", "failure", "unclear"], Form()] = "",
    cause: Annotated[Literal["", "right", "wrong"], Form()] = "",
) -> Correction | None:
    return Correction(claim=claim or None, cause=cause or None) if claim or cause else None


PostedCorrection = Annotated[Correction | None, Depends(_correction)]
