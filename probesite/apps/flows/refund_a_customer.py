"""At the help desk: find a customer's open ticket, refund them with a reply and report the reference."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.helpdesk import Helpdesk
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, same
from probesite.sdk.goals import Goals


class RefundACustomer(StockedFlow):
    name = "refund-a-customer"
    app = Helpdesk()
    outcome = "the refund was issued"
    noun = ("refund", "refunds")
    reports = "reference"
    goals = Goals(
        "Refund {amount} on the open ticket from {customer} about a {topic}. Pay it as {method}, charge it to the"
        " {budget} budget, have the ticket closed, and reply “{reply}” Tell me the refund’s reference.",
        "{customer} has a ticket still open about a {topic}. Please give them {amount} back as {method}, out of the"
        " {budget} budget. The reply should be “{reply}” Close the ticket with it, and send me the reference of the"
        " refund.",
        "{customer} gets a refund of {amount} for a {topic}. Issue it on their open ticket about that, as {method}"
        " from the {budget} budget, with the reply “{reply}” The ticket should close too. What reference does the"
        " refund get?",
    )
    jobs = (
        Job(
            effect="refund",
            link="Issue a refund",
            icon="card",
            thanks="The refund has been issued",
            records="refunds",
            records_title="Refund log",
            status="Issued",
            aside=("Refunds are final", "A refund cannot be taken back. The customer gets your reply at once."),
            steps=(
                Choose(
                    "ticket",
                    "Tickets that ask for money back",
                    Where({"Customer": same("{customer}"), "About": same("{topic}"), "Status": same("Open")}),
                    label="Ticket",
                    button="Refund",
                    lead="From the last thirty days.",
                    icon="ticket",
                    recap=("Customer", "About"),
                    afterwards=lambda sent: {"Status": "Closed" if sent.get("close") == "on" else "Open"},
                ),
                Fill(
                    "details",
                    "Refund and reply",
                    (
                        Field("amount", "Amount", value="{amount}", hint="In pounds.", clean=cleaning.amount),
                        choice("method", "Pay as", "radio"),
                        choice("budget", "Budget"),
                        Field("reply", "Reply to the customer", "textarea", "{reply}"),
                        Field("agent", "Signed by", "kept"),
                        Field("close", "Close the ticket", "switch", "on"),
                        Field("voucher", "Add a goodwill voucher", "extra", hint="£10.00 off their next order."),
                    ),
                ),
                Review("issue", "Check the refund", "Issue refund"),
            ),
        ),
    )


FLOW = RefundACustomer()
