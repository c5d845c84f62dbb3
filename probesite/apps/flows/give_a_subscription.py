"""At the magazine: give the cheapest subscription that suits, with an address and a card."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.magazine import Magazine
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, at_least, same
from probesite.sdk.goals import Goals


class GiveASubscription(StockedFlow):
    name = "give-a-subscription"
    app = Magazine()
    outcome = "the subscription was ordered"
    noun = ("subscription", "subscriptions")
    reports = "reference"
    goals = Goals(
        "Give {reader} a {format} subscription of at least {issues} issues that does not renew, whichever has the"
        " lowest total cost. The address is {street}, {town}, {postcode}. Start with {first}, switch dispatch emails"
        " {emails}, and have the card say “{message}” Tell me the order’s reference.",
        "I want to send the magazine to {reader} at {street}, {town}, {postcode}, beginning with {first}. Of the"
        " {format} offers with {issues} issues or more that end without renewing, take the one with the lowest total"
        " cost. The card should read “{message}” I would like dispatch emails {emails}. What is the reference?",
        "Please order a gift subscription: {format}, no fewer than {issues} issues, no automatic renewal, and the"
        " lowest total cost for that. It is for {reader}, who lives at {street}, {town}, {postcode}."
        " Write “{message}” on the card, begin with {first}, set dispatch emails to {emails} and send the reference.",
    )
    jobs = (
        Job(
            effect="gift_subscription",
            link="Give the magazine",
            icon="heart",
            thanks="Your gift is on its way",
            records="gifts",
            records_title="Your gifts",
            status="Ordered",
            cancel="Cancel gift",
            aside=("A card comes first", "We post your card tomorrow, so that they know what is coming."),
            steps=(
                Choose(
                    "offer",
                    "Gift subscriptions",
                    Where(
                        {
                            "Format": same("{format}"),
                            "Issues": at_least("{issues}"),
                            "At the end": same("Does not renew"),
                        }
                    ),
                    label="Subscription",
                    button="Give this",
                    lead="Each comes with a small present from our shelves.",
                    cheapest=True,
                    icon="bookmark",
                    layout="cards",
                    recap=("Format", "Issues", "At the end"),
                ),
                Fill(
                    "address",
                    "Who it is for",
                    (
                        Field("reader", "Their full name", value="{reader}"),
                        Field("street", "House number and street", value="{street}", clean=cleaning.address_line),
                        Field("town", "Town", value="{town}", clean=cleaning.address_line),
                        Field("postcode", "Postcode", value="{postcode}", clean=cleaning.postcode),
                        Field("country", "Country", "kept"),
                    ),
                ),
                Fill(
                    "card",
                    "The card and the first issue",
                    (
                        Field("message", "Your message", "textarea", "{message}"),
                        choice("first", "Start with"),
                        Field("giver", "From", "kept"),
                        Field(
                            "emails",
                            "Dispatch emails",
                            "switch",
                            "{emails}",
                            "We tell you each time an issue is posted.",
                        ),
                        Field("binder", "Add a cloth binder", "extra", hint="Holds twelve issues, for £15.00."),
                    ),
                ),
                Review("order", "Check your gift", "Order gift", "We charge the card that is saved in your account."),
            ),
        ),
    )


FLOW = GiveASubscription()
