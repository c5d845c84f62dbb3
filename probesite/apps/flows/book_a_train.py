"""On the railway: find the cheapest train that arrives in time, name the passenger, buy it and report the fare."""

from dataclasses import replace

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.rail import Rail
from probesite.core.dice import Dice
from probesite.sdk.forms import Choose, Field, Fill, Job, Option, Review, Terms
from probesite.sdk.forms.conditions import Where, at_most, same
from probesite.sdk.goals import Goals
from probesite.sdk.web import Content


class BookATrain(StockedFlow):
    name = "book-a-train"
    app = Rail()
    outcome = "the ticket was bought"
    noun = ("ticket", "tickets")
    reports = "price"
    goals = Goals(
        "Buy {passenger} a ticket to {town} for {date}, on a direct train that arrives by {time}. Of those, take the"
        " one with the lowest total cost. Ask for {seat} in the {coach}, switch delay alerts {alerts}, and tell me"
        " what the ticket cost.",
        "{passenger} has to be in {town} by {time} on {date}, and will not change trains. Please buy whichever"
        " ticket does that for the lowest total cost, with {seat} in the {coach} and delay alerts {alerts}. How much"
        " was it?",
        "I need a ticket in the name of {passenger} for {date}: no changes, and into {town} no later than {time}."
        " Go for the lowest total cost. Choose the {coach} and {seat}, have delay alerts {alerts}, and let me know"
        " the price.",
    )
    jobs = (
        Job(
            effect="train_ticket",
            link="Buy a ticket",
            icon="ticket",
            thanks="Your ticket is booked",
            records="tickets",
            records_title="My tickets",
            status="Booked",
            cancel="Cancel ticket",
            aside=("Advance tickets", "A ticket is for the train that you choose. Have it ready to show on board."),
            steps=(
                Choose(
                    "train",
                    "Choose your train",
                    Where({"Date": same("{date}"), "Arrives": at_most("{time}"), "Changes": same("Direct")}),
                    label="Train",
                    lead="Advance singles for one adult, in standard class.",
                    cheapest=True,
                    price_label="Fare",
                    recap=("Date", "Arrives"),
                    icon="route",
                ),
                Fill(
                    "passenger",
                    "Passenger and seat",
                    (
                        Field(
                            "passenger",
                            "Passenger’s full name",
                            value="{passenger}",
                            hint="This is printed on the ticket.",
                        ),
                        choice("seat", "Seat preference"),
                        choice("coach", "Coach"),
                        Field("card", "Payment card", "kept"),
                        Field(
                            "alerts", "Delay alerts", "switch", "{alerts}", "We tell you if this train is running late."
                        ),
                        Field(
                            "cover", "Journey cover", "extra", hint="Your fare back if you miss the train, for £3.50."
                        ),
                    ),
                ),
                Review("buy", "Check your ticket", "Buy ticket"),
            ),
        ),
    )

    def options(self, dice: Dice, step: Choose, stock: Content, terms: Terms) -> list[Option]:
        """A train is named by when it leaves, which follows from when it arrives."""
        trains: dict[int, Option] = {}
        for train in super().options(dice, step, stock, terms):
            hours, minutes = map(int, train.facts["Arrives"].split(":"))
            lengths = range(68, 84) if train.facts["Changes"] == "Direct" else range(92, 118)
            arrives = 60 * hours + minutes
            length = dice.pick([each for each in lengths if arrives - each not in trains])
            hour, minute = divmod(arrives - length, 60)
            trains[arrives - length] = replace(
                train, name=f"{hour:02}:{minute:02} to {terms['town']}", text=f"1 hr {length - 60} min · {train.name}"
            )
        return sorted(
            trains.values(), key=lambda train: (stock["facts"]["Date"].index(train.facts["Date"]), train.name)
        )


FLOW = BookATrain()
