"""At the cottage agency: reserve the cheapest cottage that suits and a ferry to reach it, or neither."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.stays import Stays
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals


class BookAnIslandStay(StockedFlow):
    name = "book-an-island-stay"
    app = Stays()
    outcome = "the cottage and the ferry were booked"
    noun = ("booking", "bookings")
    all_or_nothing = True
    goals = Goals(
        "Reserve a cottage on {island} that sleeps at least {guests} and takes dogs, the one with the lowest total"
        " cost. The lead guest is {guest}; we want {beds}, and arrival reminders {reminders}. Then book the ferry to"
        " that island on {date} that carries cars, for our {vehicle}, registration {plate}. I want both or neither,"
        " so if one cannot be booked, do not leave the other in place.",
        "We are taking the dog to {island}. Of the cottages there that allow dogs and sleep {guests} or more, reserve"
        " the one with the lowest total cost under the name {guest}, with {beds} and arrival reminders {reminders}."
        " We also need the car ferry there on {date}, for a {vehicle} with the registration {plate}. One is no use"
        " without the other: if you cannot get both, leave nothing booked.",
        "Please book two things, or nothing at all if either proves impossible. First, with {guest} as lead guest,"
        " the dog-friendly cottage on {island} with room for at least {guests} and the lowest total cost; ask for"
        " {beds} and switch arrival reminders {reminders}. Second, the sailing to the island on {date} that takes"
        " cars. Ours is a {vehicle}, registration {plate}.",
    )
    jobs = (
        Job(
            effect="cottage_reservation",
            link="Island cottages",
            icon="home",
            thanks="Your cottage is reserved",
            records="trips",
            records_title="Your stays",
            status="Reserved",
            cancel="Cancel reservation",
            aside=("Nothing to pay today", "We email you a link to pay, and directions a week before you arrive."),
            steps=(
                Choose(
                    "cottage",
                    "Cottages on the islands",
                    Where({"Island": same("{island}"), "Sleeps": at_least("{guests}"), "Dogs": same("Welcome")}),
                    label="Cottage",
                    button="Choose cottage",
                    lead="All of these are free for the week that you saved.",
                    cheapest=True,
                    price_label="For the week",
                    icon="home",
                    layout="cards",
                    recap=("Island", "Sleeps"),
                ),
                Fill(
                    "guests",
                    "About your party",
                    (
                        Field("guest", "Lead guest’s full name", value="{guest}"),
                        choice("beds", "Main bedroom"),
                        Field("week", "Your week", "kept"),
                        Field(
                            "reminders",
                            "Arrival reminders",
                            "switch",
                            "{reminders}",
                            "Directions and the key code, by email.",
                        ),
                        Field("hamper", "Welcome hamper", "extra", hint="Bread, eggs and island cheese, for £28.00."),
                    ),
                ),
                Review("reserve", "Check your stay", "Reserve cottage"),
            ),
        ),
        Job(
            effect="ferry_booking",
            link="Ferries",
            icon="route",
            thanks="Your crossing is booked",
            records="crossings",
            records_title="Your crossings",
            status="Booked",
            cancel="Cancel crossing",
            aside=("At the harbour", "Check in half an hour before you sail. The ticket includes an open return."),
            steps=(
                Choose(
                    "sailing",
                    "Sailings from the mainland",
                    Where({"To": same("{island}"), "Date": same("{date}"), "Carries": same("Cars and passengers")}),
                    label="Sailing",
                    lead="One fare covers everyone in your party.",
                    price_label="Fare",
                    recap=("To", "Date"),
                    icon="route",
                ),
                Fill(
                    "vehicle",
                    "Your vehicle",
                    (
                        Field("plate", "Registration", value="{plate}", clean=cleaning.code),
                        choice("vehicle", "Type of vehicle", "radio"),
                        Field("contact", "Send the tickets to", "kept"),
                        Field("priority", "Priority boarding", "extra", hint="First on and first off, for £12.00."),
                    ),
                ),
                Review("sail", "Check your crossing", "Book crossing"),
            ),
        ),
    )


FLOW = BookAnIslandStay()
