"""At the arts centre: book tickets for a show and a table before it, or neither, and report a reference."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.venue import Venue
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals


class PlanAnEveningOut(StockedFlow):
    name = "plan-an-evening-out"
    app = Venue()
    outcome = "the tickets and the table were booked"
    noun = ("booking", "bookings")
    reports = "reference"
    all_or_nothing = True
    goals = Goals(
        "Book {party} tickets in the {area} for the {access} show on {date} that still has enough seats for us, under"
        " the name {booker}, with the reminder email {reminder}. Then book the café table that day at {time} that is"
        " big enough for us all, with the number {phone} and the note “{note}” I want both or neither, so leave"
        " nothing booked if one fails. Tell me the table’s reference.",
        "There will be {party} of us on {date}. Please get us all seats in the {area} for whichever {access} show has"
        " room, in the name of {booker} and with the reminder email {reminder}. We also want a table in the café that"
        " seats us all at {time} that evening: give them {phone} and the note “{note}” If we cannot have both, I want"
        " neither. What is the reference for the table?",
        "I am arranging an evening for {party} people on {date}, and it is all or nothing: do not leave one booking"
        " without the other. We each need a ticket in the {area} for the {access} show that can fit us in; the name is"
        " {booker}, and the reminder email should be {reminder}. Before it we need a large enough café table at"
        " {time}, with {phone} as the contact number and the note “{note}” Send me the reference of the table booking.",
    )
    jobs = (
        Job(
            effect="ticket_booking",
            link="What’s on",
            icon="ticket",
            thanks="Your tickets are booked",
            records="tickets",
            records_title="Your tickets",
            status="Booked",
            cancel="Cancel tickets",
            aside=("Pay when you collect", "Give the name on the booking at the box office."),
            steps=(
                Choose(
                    "show",
                    "Coming up",
                    Where({"Date": same("{date}"), "Access": same("{access}"), "Seats left": at_least("{party}")}),
                    label="Show",
                    button="Book",
                    lead="Every show starts at eight.",
                    price_label="Each ticket",
                    icon="ticket",
                    layout="cards",
                    recap=("Date", "Access"),
                ),
                Fill(
                    "seats",
                    "Your seats",
                    (
                        choice("party", "Number of tickets"),
                        choice("area", "Where to sit"),
                        Field("booker", "Name on the booking", value="{booker}"),
                        Field("address", "Send the booking to", "kept"),
                        Field("reminder", "Reminder email", "switch", "{reminder}", "On the morning of the show."),
                        Field("donation", "Add a donation", "extra", hint="£5.00 towards our work with schools."),
                    ),
                ),
                Review("book", "Check your tickets", "Book tickets"),
            ),
        ),
        Job(
            effect="table_booking",
            link="Book a table",
            icon="users",
            thanks="Your table is booked",
            records="tables",
            records_title="Your tables",
            status="Booked",
            cancel="Cancel table",
            aside=("Before the show", "We keep a table for fifteen minutes, and have you out in time for the curtain."),
            steps=(
                Choose(
                    "table",
                    "Free tables in the café",
                    Where({"Date": same("{date}"), "Time": same("{time}"), "Seats": at_least("{party}")}),
                    label="Table",
                    button="Choose table",
                    lead="Small plates are served from five.",
                    icon="users",
                    recap=("Date", "Time", "Seats"),
                ),
                Fill(
                    "diners",
                    "Tell the café",
                    (
                        Field("phone", "Contact number", value="{phone}", clean=cleaning.phone),
                        Field("note", "Note for the kitchen", "textarea", "{note}"),
                        Field("member", "Membership number", "kept"),
                        Field(
                            "fizz", "A bottle of fizz on the table", "extra", hint="Chilled and waiting, for £29.00."
                        ),
                    ),
                ),
                Review("reserve", "Check your table", "Book table"),
            ),
        ),
    )


FLOW = PlanAnEveningOut()
