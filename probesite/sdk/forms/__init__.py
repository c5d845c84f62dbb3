"""Flows made of lists, forms and reviews, declared as data and shown in an app's own layout."""

from probesite.sdk.forms.flow import FormFlow
from probesite.sdk.forms.parts import Choose, Drawn, Field, Fill, Job, Option, Record, Review, Terms

__all__ = ["Choose", "Drawn", "Field", "Fill", "FormFlow", "Job", "Option", "Record", "Review", "Terms"]
