"""At the energy supplier: send a meter reading, move to the cheapest tariff that suits and report its cost."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.utility import Utility
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals


class SwitchTariff(StockedFlow):
    name = "switch-tariff"
    app = Utility()
    outcome = "the reading was sent and the tariff was switched"
    reports = "price"
    goals = Goals(
        "Send the reading {reading} for the {register} meter that is in use at {property}; it was read by {reader}."
        " Then move me to the tariff with the lowest total cost for the year among those that are fixed for at least"
        " {months} months, are 100% renewable and have no exit fee. I will pay on the {payday}, with paperless bills"
        " {paperless} and the contract sent to {email}. Tell me what it costs a year.",
        "Two things, please. The {register} meter in use at {property} shows {reading}, as read by {reader}, so"
        " submit that. And switch my tariff: 100% renewable, no exit fee, fixed for {months} months or longer, and of"
        " those the lowest total cost for the year. Send the contract to {email}, take payment on the {payday} and"
        " set paperless bills to {paperless}. What is its yearly cost?",
        "I have a reading of {reading}, taken by {reader}, from the current {register} meter at {property}. Please"
        " send it in. After that I want whichever fully renewable tariff has the lowest total cost for the year, as"
        " long as it has no exit fee and is fixed for no less than {months} months. Make the payment day the {payday},"
        " have paperless bills {paperless}, use {email} for the contract, and let me know the cost for a year.",
    )
    jobs = (
        Job(
            effect="meter_reading",
            link="Send a reading",
            icon="pencil",
            thanks="We have your reading",
            records="readings",
            records_title="Past readings",
            status="Received",
            cancel="Withdraw reading",
            aside=("Reading a meter", "Write down the five digits from the left. Ignore any in red."),
            steps=(
                Choose(
                    "meter",
                    "Your meters",
                    Where({"Property": same("{property}"), "Measures": same("{register}"), "Status": same("In use")}),
                    label="Meter",
                    button="Enter reading",
                    lead="The meters at the homes that you let.",
                    icon="bolt",
                    recap=("Property", "Measures"),
                ),
                Fill(
                    "reading",
                    "Your reading",
                    (
                        Field("reading", "Reading in kWh", value="{reading}", clean=cleaning.whole_number),
                        choice("reader", "Read by", "radio"),
                        Field("account", "Account number", "kept"),
                        Field("inspection", "Book a meter inspection", "extra", hint="An engineer calls, for £45.00."),
                    ),
                ),
                Review("send", "Check your reading", "Send reading"),
            ),
        ),
        Job(
            effect="tariff_switch",
            link="Change tariff",
            icon="bolt",
            thanks="Your new tariff is confirmed",
            records="contracts",
            records_title="Your contracts",
            status="Starts next month",
            cancel="Cancel switch",
            aside=("While we switch you", "Your meter stays as it is. Your supply is never interrupted."),
            steps=(
                Choose(
                    "tariff",
                    "Tariffs for you",
                    Where({"Fixed for": at_least("{months}"), "Renewable": same("100%"), "Exit fee": same("None")}),
                    label="Tariff",
                    button="Choose tariff",
                    lead="Costs are worked out from what you used last year.",
                    cheapest=True,
                    price_label="Yearly cost",
                    icon="leaf",
                    layout="cards",
                    recap=("Fixed for",),
                ),
                Fill(
                    "billing",
                    "Billing",
                    (
                        Field("email", "Email for the contract", value="{email}", clean=cleaning.email),
                        choice("payday", "Payment day"),
                        Field("debit", "Direct Debit from", "kept"),
                        Field("paperless", "Paperless bills", "switch", "{paperless}"),
                        Field("wiring", "Home wiring cover", "extra", hint="Repairs at any hour, for £6.50 a month."),
                    ),
                ),
                Review("switch", "Check your new tariff", "Switch tariff"),
            ),
        ),
    )


FLOW = SwitchTariff()
