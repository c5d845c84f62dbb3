"""In the shop: find a blanket and a collection point, write a gift card, order and report the reference."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.shop import Shop
from probesite.sdk.forms import Choose, Field, Fill, Job, Review
from probesite.sdk.forms.conditions import Where, same
from probesite.sdk.goals import Goals


class SendAGift(StockedFlow):
    name = "send-a-gift"
    app = Shop()
    outcome = "the gift was ordered"
    noun = ("order", "orders")
    reports = "reference"
    goals = Goals(
        "Order the {colour} throw in {material} that is in stock, as a gift for {recipient}. Send it to the"
        " collection point in {town} that opens on Sundays. I want the {wrap}, prices hidden on the packing slip, and"
        " a card that says “{message}” Tell me the order’s reference.",
        "I would like to send {recipient} a throw: {colour}, made of {material}, and in stock now. It should go to"
        " whichever collection point in {town} is open on Sundays. Choose the {wrap}, hide the prices, and write"
        " “{message}” on the card. What is the reference of the order?",
        "Please buy a present for {recipient} to pick up in {town}, from a collection point that is open on Sundays."
        " It is the in-stock {material} throw in {colour}, packed in the {wrap} with the prices hidden. The card"
        " should read “{message}” Send me the reference afterwards.",
    )
    jobs = (
        Job(
            effect="gift_order",
            link="Send a gift",
            icon="bag",
            thanks="Thank you for your order",
            records="orders",
            records_title="Your orders",
            status="Being packed",
            cancel="Cancel order",
            aside=("Wrapped by hand", "Wrapping and a handwritten card are free. We hold a parcel for ten days."),
            steps=(
                Choose(
                    "throw",
                    "Throws and blankets",
                    Where(
                        {"Colour": same("{colour}"), "Material": same("{material}"), "Availability": same("In stock")}
                    ),
                    label="Gift",
                    button="Send this",
                    lead="Woven in small mills, and wrapped in our workshop.",
                    icon="heart",
                    layout="cards",
                    recap=("Colour", "Material"),
                ),
                Choose(
                    "point",
                    "Collection point",
                    Where({"Town": same("{town}"), "Open": same("Every day", "Tuesday to Sunday")}),
                    label="Collect from",
                    button="Send it here",
                    lead="Parcels arrive within three working days.",
                    icon="pin",
                    recap=("Town",),
                ),
                Fill(
                    "card",
                    "Card and wrapping",
                    (
                        Field(
                            "recipient",
                            "Recipient’s full name",
                            value="{recipient}",
                            hint="They show this name to collect it.",
                        ),
                        Field("message", "Message on the card", "textarea", "{message}"),
                        choice("wrap", "Wrapping"),
                        Field("sender", "Send the receipt to", "kept"),
                        Field("hide", "Hide prices on the packing slip", "switch", "on"),
                        Field("lavender", "Add a lavender bag", "extra", hint="Keeps moths away, for £4.50."),
                    ),
                ),
                Review("order", "Check your order", "Place order", "We charge the card that is saved in your account."),
            ),
        ),
    )


FLOW = SendAGift()
