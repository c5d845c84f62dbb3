"""In the workspace: order the cheapest laptop that suits a new colleague and give them a desk, or neither."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.workspace import Workspace
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals


class SetUpAStarter(StockedFlow):
    name = "set-up-a-starter"
    app = Workspace()
    outcome = "the laptop was ordered and the desk was assigned"
    noun = ("request", "requests")
    all_or_nothing = True
    goals = Goals(
        "{starter} joins us soon. Order them the laptop with the lowest total cost that has a {screen} screen and at"
        " least {memory} of memory and is in stock, with a {keyboard} keyboard, charged to {team}, and with disk"
        " encryption on. Then assign the free standing desk on the {floor} and the free {size} locker to their"
        " address, {email}, from {start}, with the welcome email {welcome}. Do both or neither: if one cannot be done,"
        " leave no request in place.",
        "Please set up {starter}, who starts on {start}. They need an in-stock {screen} laptop with {memory} of memory"
        " or more, whichever has the lowest total cost: {keyboard} keyboard, disk encryption on, paid for by {team}."
        " From that day they also need the standing desk that is free on the {floor} and the {size} locker that is"
        " free, under {email} and with the welcome email {welcome}. If you cannot arrange both the laptop and the"
        " desk, I want neither left standing.",
        "Two requests for {starter}, and it is all or nothing, so withdraw one if the other fails. First, the laptop"
        " with the lowest total cost among those in stock with a {screen} screen and no less than {memory} of memory."
        " Bill {team}, pick the {keyboard} keyboard and switch disk encryption on. Second, from {start}, the free"
        " standing desk on the {floor} with the free {size} locker. Their email is {email}; have the welcome email"
        " {welcome}.",
    )
    jobs = (
        Job(
            effect="laptop_order",
            link="Order a laptop",
            icon="box",
            thanks="The laptop has been ordered",
            records="orders",
            records_title="Equipment orders",
            status="Ordered",
            cancel="Cancel order",
            aside=("What happens next", "IT sets it up and leaves it at reception."),
            steps=(
                Choose(
                    "laptop",
                    "Approved laptops",
                    Where({"Screen": same("{screen}"), "Memory": at_least("{memory}"), "Supply": same("In stock")}),
                    label="Laptop",
                    lead="Prices are from our supplier, and include VAT.",
                    cheapest=True,
                    recap=("Screen", "Memory"),
                ),
                Fill(
                    "setup",
                    "Who it is for",
                    (
                        Field("starter", "Colleague’s full name", value="{starter}"),
                        choice("keyboard", "Keyboard layout"),
                        choice("team", "Charge to"),
                        Field("approver", "Approved by", "kept"),
                        Field("encryption", "Disk encryption", "switch", "on"),
                        Field("warranty", "Extended warranty", "extra", hint="Two more years, for £119.00."),
                    ),
                ),
                Review("order", "Check the order", "Order laptop"),
            ),
        ),
        Job(
            effect="desk_assignment",
            link="Assign a desk",
            icon="grid",
            thanks="The desk has been assigned",
            records="assignments",
            records_title="Desk assignments",
            status="Assigned",
            cancel="Release desk",
            aside=("Keys", "The locker’s key is at reception from eight on the first day."),
            steps=(
                Choose(
                    "desk",
                    "Desks",
                    Where({"Floor": same("{floor}"), "Type": same("Standing"), "Status": same("Free")}),
                    label="Desk",
                    lead="Each has a monitor and a dock.",
                    icon="grid",
                    recap=("Floor", "Type"),
                    afterwards=lambda _: {"Status": "Assigned today"},
                ),
                Choose(
                    "locker",
                    "Lockers",
                    Where({"Size": same("{size}"), "Status": same("Free")}),
                    label="Locker",
                    lead="All lockers are on the ground floor.",
                    icon="lock",
                    layout="cards",
                    recap=("Size",),
                    afterwards=lambda _: {"Status": "Assigned today"},
                ),
                Fill(
                    "occupant",
                    "Who will sit there",
                    (
                        Field("email", "Colleague’s email", value="{email}", clean=cleaning.email),
                        choice("start", "First day"),
                        Field("office", "Office", "kept"),
                        Field("welcome", "Welcome email", "switch", "{welcome}", "A floor plan and the door code."),
                        Field("parking", "Add a parking space", "extra", hint="£60.00 a month, charged to your team."),
                    ),
                ),
                Review("assign", "Check the assignment", "Assign desk"),
            ),
        ),
    )


FLOW = SetUpAStarter()
