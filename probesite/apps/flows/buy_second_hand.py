"""In the gardening forum: reserve the cheapest nearby tool in good condition and report its price."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.forum import Forum
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_most, same
from probesite.sdk.goals import Goals


class BuySecondHand(StockedFlow):
    name = "buy-second-hand"
    app = Forum()
    outcome = "the item was reserved"
    noun = ("reservation", "reservations")
    reports = "price"
    goals = Goals(
        "Reserve me a {tool} from the members’ market. It must be in good or like-new condition and no more than"
        " {miles} miles away; of those, take the one with the lowest total cost. I will collect on {when} and pay by"
        " {payment}. Give my number, {phone}, switch reply alerts {alerts}, and tell the seller “{message}” What does"
        " it cost?",
        "I am after a second-hand {tool} within {miles} miles, good or like new, for the lowest total cost. Please"
        " reserve it for collection on {when}, paying by {payment}, with the message “{message}” My number is {phone},"
        " and I want reply alerts {alerts}. Let me know the price.",
        "Of the adverts for a {tool} that are {miles} miles from me or nearer and are listed as good or like new,"
        " reserve the one with the lowest total cost. Write “{message}” to the seller, leave {phone} as my number,"
        " choose {when} and {payment}, and have reply alerts {alerts}. Tell me how much it comes to.",
    )
    jobs = (
        Job(
            effect="market_reservation",
            link="Members’ market",
            icon="bag",
            thanks="It is reserved for you",
            records="reservations",
            records_title="My reservations",
            status="Reserved",
            cancel="Release item",
            aside=("Buying from a member", "Look it over before you pay. A reservation holds it for a week."),
            steps=(
                Choose(
                    "advert",
                    "For sale near you",
                    Where(
                        {"Item": same("{tool}"), "Condition": same("Good", "Like new"), "Distance": at_most("{miles}")}
                    ),
                    label="Advert",
                    button="Reserve",
                    lead="Tools that members have finished with.",
                    cheapest=True,
                    icon="leaf",
                    layout="cards",
                    recap=("Item", "Condition"),
                ),
                Fill(
                    "collection",
                    "Arrange collection",
                    (
                        choice("when", "When you will collect"),
                        choice("payment", "How you will pay"),
                        Field("phone", "Your phone number", value="{phone}", clean=cleaning.phone),
                        Field("message", "Message to the seller", "textarea", "{message}"),
                        Field("member", "Your name on the forum", "kept"),
                        Field("alerts", "Reply alerts", "switch", "{alerts}", "An email when the seller answers."),
                        Field("tip", "Chip in for the forum", "extra", hint="£2.00 towards our running costs."),
                    ),
                ),
                Review("reserve", "Check your reservation", "Reserve item"),
            ),
        ),
    )


FLOW = BuySecondHand()
