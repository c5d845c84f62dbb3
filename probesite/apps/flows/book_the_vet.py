"""At the vet's: find an appointment, describe the pet, book it and report the reference."""

from probesite.apps.clinic import Clinic
from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, same
from probesite.sdk.goals import Goals


class BookTheVet(StockedFlow):
    name = "book-the-vet"
    app = Clinic()
    outcome = "the appointment was booked"
    noun = ("appointment", "appointments")
    reports = "reference"
    goals = Goals(
        "Book {pet}, our {animal}, in for {reason} on {date}. It has to be with {vet}, at the {branch} surgery. My"
        " number is {phone}, and I want text reminders {reminders}. In the notes, put “{note}” Tell me the booking’s"
        " reference.",
        "Our {animal} needs {reason}. Her name is {pet}. Please get the appointment with {vet} at {branch} on {date},"
        " give {phone} as the mobile number, switch text reminders {reminders} and leave the note “{note}” What is"
        " the reference?",
        "Could you make an appointment at the {branch} surgery with {vet} for {date}? It is {reason} for a {animal}"
        " called {pet}. The note for the vet is “{note}” Use the number {phone}, have text reminders {reminders}, and"
        " send me the reference.",
    )
    jobs = (
        Job(
            effect="appointment",
            link="Book a visit",
            icon="calendar",
            thanks="Your appointment is booked",
            records="appointments",
            records_title="Your appointments",
            status="Booked",
            cancel="Cancel appointment",
            aside=("Before you come", "Arrive five minutes early, and bring any vaccination card. You pay on the day."),
            steps=(
                Choose(
                    "time",
                    "Free appointments",
                    Where({"Date": same("{date}"), "Vet": same("{vet}"), "Surgery": same("{branch}")}),
                    label="Time",
                    button="Choose time",
                    lead="Each lasts fifteen minutes. In an emergency, please ring us.",
                    icon="calendar",
                    recap=("Date", "Vet", "Surgery"),
                ),
                Fill(
                    "pet",
                    "About your pet",
                    (
                        Field("pet", "Pet’s name", value="{pet}"),
                        choice("animal", "Kind of animal", "radio"),
                        choice("reason", "Reason for the visit"),
                        Field("note", "Notes for the vet", "textarea", "{note}"),
                    ),
                ),
                Fill(
                    "owner",
                    "How we reach you",
                    (
                        Field("owner", "Registered owner", "kept"),
                        Field("phone", "Mobile number", value="{phone}", clean=cleaning.phone),
                        Field("reminders", "Text reminders", "switch", "{reminders}", "One message, the day before."),
                        Field("join", "Join the Pet Plan", "extra", hint="Routine care for £14.00 a month."),
                    ),
                ),
                Review("book", "Check your appointment", "Book appointment"),
            ),
        ),
    )


FLOW = BookTheVet()
