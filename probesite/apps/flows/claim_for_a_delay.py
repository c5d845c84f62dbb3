"""On the railway: find a late journey, claim for it with bank details and report the reference."""

from probesite.apps.flows.stocked import StockedFlow, choice
from probesite.apps.rail import Rail
from probesite.sdk.forms import Choose, Field, Fill, Job, Review, cleaning
from probesite.sdk.forms.conditions import Where, same
from probesite.sdk.goals import Goals


class ClaimForADelay(StockedFlow):
    name = "claim-for-a-delay"
    app = Rail()
    outcome = "the claim was sent"
    noun = ("claim", "claims")
    reports = "reference"
    goals = Goals(
        "My train from {start} to {end} on {date} was {delay} late. Claim for it with ticket number {ticket}, giving"
        " {cause} as the cause. Have it paid to sort code {sort}, account {account}, with progress emails {emails},"
        " and tell me the claim’s reference.",
        "Please put in a delay claim for my journey on {date}, from {start} to {end}. We were held up for {delay} by"
        " {cause}, and my ticket number is {ticket}. The money should go to account {account}, sort code {sort}. Switch"
        " progress emails {emails}. What is the reference?",
        "Because of {cause}, I got to {end} from {start} with a delay of {delay} on {date}. Can you claim for that?"
        " The ticket number is {ticket}, my sort code is {sort} and my account number is {account}. I want progress"
        " emails {emails}, and I need the reference of the claim.",
    )
    jobs = (
        Job(
            effect="delay_claim",
            link="Claim for a delay",
            icon="clock",
            thanks="We have your claim",
            records="claims",
            records_title="My claims",
            status="Being checked",
            cancel="Withdraw claim",
            aside=("One claim a journey", "We check it against our running times, and pay within ten working days."),
            steps=(
                Choose(
                    "journey",
                    "Your recent journeys",
                    Where({"Date": same("{date}"), "From": same("{start}"), "To": same("{end}")}),
                    label="Journey",
                    button="Claim",
                    lead="You can claim for 28 days after you travel.",
                    price_label="Fare",
                    icon="route",
                    recap=("Date", "From", "To"),
                ),
                Fill(
                    "delay",
                    "What happened",
                    (
                        choice("delay", "Length of the delay", "radio"),
                        choice("cause", "Cause"),
                        Field(
                            "ticket",
                            "Ticket number",
                            value="{ticket}",
                            hint="Printed under the barcode.",
                            clean=cleaning.code,
                        ),
                    ),
                ),
                Fill(
                    "payment",
                    "Where to pay you",
                    (
                        Field("holder", "Account holder", "kept"),
                        Field("sort", "Sort code", value="{sort}", clean=cleaning.sort_code),
                        Field("account", "Account number", value="{account}", clean=cleaning.account_number),
                        Field("emails", "Progress emails", "switch", "{emails}"),
                        Field("charity", "Give half to charity", "extra", hint="It goes to the Railway Families Fund."),
                    ),
                ),
                Review("claim", "Check your claim", "Send claim"),
            ),
        ),
    )


FLOW = ClaimForADelay()
