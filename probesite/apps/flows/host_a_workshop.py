"""In the calendar: book a room for a workshop with a visitor, and order the cheapest lunch that suits."""

from probesite.apps.calendar import Calendar
from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.core.dice import Dice
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals
from probesite.sdk.web import Content


class HostAWorkshop(StockedFlow):
    name = "host-a-workshop"
    app = Calendar()
    outcome = "the room was booked and the lunch was ordered"
    noun = ("booking", "bookings")
    goals = Goals(
        "Book the room that is free on {date}, seats at least {people} and has a {kit}. Call the event “{title}”, put"
        " it on the {calendar} calendar and have the room set out {layout}. Our visitor is {visitor}, at {email};"
        " switch the invitation {invitation}. Then order the {diet} lunch that feeds that many for the lowest total"
        " cost, with the still, alcohol-free drinks that come in glass, for {time} and with the note “{note}”",
        "I am running “{title}” on {date} for {people} people. Please get the room with a {kit} that is free then and"
        " holds us all, arranged {layout}, on the {calendar} calendar. Sign in {visitor} ({email}) as the visitor, with"
        " the invitation {invitation}. For lunch at {time}, take whichever {diet} menu serves us all at the lowest"
        " total cost, add the drinks that are still, free of alcohol and in glass, and tell the caterer “{note}”",
        "We need a room and a lunch for {people} on {date}. The room must be big enough and have a {kit}; set it out"
        " {layout}, title the event “{title}” and use the {calendar} calendar. {visitor} is visiting, with the address"
        " {email}, and the invitation should be {invitation}. Lunch is at {time}: the {diet} menu with the lowest total"
        " cost that is enough for everyone, and the drinks in glass that are neither fizzy nor alcoholic. The note for"
        " the caterer is “{note}”",
    )
    jobs = (
        Job(
            effect="room_booking",
            link="Book a room",
            icon="calendar",
            thanks="The room is booked",
            records="bookings",
            records_title="Bookings",
            status="Booked",
            cancel="Cancel booking",
            aside=("Whole days", "A workshop room is yours from nine until five."),
            steps=(
                Choose(
                    "room",
                    "Workshop rooms",
                    Where({"Date": same("{date}"), "Seats": at_least("{people}"), "Equipment": same("{kit}")}),
                    label="Room",
                    lead="Each room is shown with its next free day.",
                    icon="users",
                    recap=("Date", "Seats", "Equipment"),
                ),
                Fill(
                    "event",
                    "About the event",
                    (
                        Field("title", "Title", value="{title}"),
                        choice("calendar", "Calendar"),
                        choice("layout", "Set the room out", "radio"),
                        Field("organiser", "Organiser", "kept"),
                        Field("technician", "Book a technician", "extra", hint="On hand all day, for £140.00."),
                    ),
                ),
                Fill(
                    "visitor",
                    "Your visitor",
                    (
                        Field("visitor", "Visitor’s full name", value="{visitor}", hint="Reception prints a badge."),
                        Field("email", "Visitor’s email", value="{email}", clean=cleaning.email),
                        Field("invitation", "Send an invitation", "switch", "{invitation}"),
                    ),
                ),
                Review("book", "Check the booking", "Book room"),
            ),
        ),
        Job(
            effect="lunch_order",
            link="Order lunch",
            icon="bag",
            thanks="Lunch has been ordered",
            records="lunches",
            records_title="Lunches",
            status="Ordered",
            cancel="Cancel lunch",
            aside=("From the kitchen", "Plates, glasses and clearing away are included."),
            steps=(
                Choose(
                    "menu",
                    "Lunch menus",
                    Where({"Diet": same("{diet}"), "Serves": at_least("{people}")}),
                    label="Menu",
                    button="Choose menu",
                    lead="Each price is for the whole spread.",
                    cheapest=True,
                    icon="leaf",
                    layout="cards",
                    recap=("Diet", "Serves"),
                ),
                Choose(
                    "drinks",
                    "Drinks",
                    Where(
                        {
                            "Style": same("Still"),
                            "Alcohol": same("None"),
                            "Comes in": same("Glass bottles", "Glass jugs"),
                        }
                    ),
                    label="Drinks",
                    lead="One selection comes free with every lunch.",
                    icon="ring",
                ),
                Fill(
                    "serving",
                    "Serving",
                    (
                        Field("day", "Day", "kept"),
                        choice("time", "Serve at"),
                        Field("note", "Note for the caterer", "textarea", "{note}"),
                        Field("cake", "Add afternoon cake", "extra", hint="Brought at three, for £32.00."),
                    ),
                ),
                Review("order", "Check the lunch", "Place order"),
            ),
        ),
    )

    def today(self, dice: Dice, site: Content) -> int:
        """The Monday of the week that the calendar shows."""
        return 7 * (int(site["week_number"]) - 1)


FLOW = HostAWorkshop()
