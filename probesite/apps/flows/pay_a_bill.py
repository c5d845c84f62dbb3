"""In the bank: find a bill by its supplier and its account, fill in a payment, review it and send it."""

from probesite.apps.bank import Bank
from probesite.core.dice import Dice
from probesite.sdk.fixtures import day, fixture, money
from probesite.sdk.forms import Choose, Drawn, Field, Fill, FormFlow, Job, Option, Record, Review, cleaning
from probesite.sdk.goals import Goals
from probesite.sdk.web import Content

_STOCK = "flows/pay-a-bill"


class PayABill(FormFlow):
    name = "pay-a-bill"
    app = Bank()
    outcome = "the bill was paid"
    noun = ("payment", "payments")
    text_pages = fixture(_STOCK)["pages"]
    goals = Goals(
        "Please pay the unpaid {service} bill for {address} from my {account}, with the reference {reference}."
        " Set the email receipt to {receipt}.",
        "The {service} bill for {address} is still unpaid. Pay it out of my {account} and use {reference} as the"
        " reference. I want the email receipt switched {receipt}.",
        "Can you settle the outstanding {service} bill at {address}? Take it from the {account}, put {reference} as"
        " the reference, and have the email receipt {receipt}.",
    )
    jobs = (
        Job(
            effect="bill_payment",
            link="Pay a bill",
            icon="send",
            thanks="Your payment has been sent",
            records="payments",
            records_title="Bill payments",
            status="Sent",
            aside=("Before you pay", "A payment cannot be called back. Most suppliers have it within two hours."),
            steps=(
                Choose(
                    "bill",
                    "Your bills",
                    lambda bill, terms: (
                        (bill.facts["Service"].lower(), bill.facts["Address"], bill.facts["Status"])
                        == (terms["service"], terms["address"], "Unpaid")
                    ),
                    label="Bill",
                    button="Pay this bill",
                    lead="Bills that your suppliers have sent to us in the last two months.",
                    price_label="Amount",
                    icon="file",
                    recap=("Service", "Address"),
                    afterwards=lambda _: {"Status": "Paid today"},
                ),
                Fill(
                    "details",
                    "Payment details",
                    (
                        Field(
                            "reference",
                            "Payment reference",
                            value="{reference}",
                            hint="Your supplier sees this.",
                            clean=cleaning.code,
                        ),
                        Field("account", "Pay from", "select", "{account}"),
                        Field("payer", "Payer’s name", "kept"),
                        Field("receipt", "Email me a receipt", "switch", "{receipt}"),
                        Field("express", "Express payment", "extra", hint="Arrives within a minute, for £1.50."),
                    ),
                ),
                Review("pay", "Check your payment", "Send payment"),
            ),
        ),
    )

    def draw(self, dice: Dice, site: Content) -> Drawn:
        stock, today = fixture(_STOCK), site["today"]
        suppliers, addresses = dice.sample(stock["suppliers"], 3), dice.sample(stock["addresses"], 2)
        numbers = iter(dice.sample(range(dice.integer(10_000, 10_996), 99_999, 997), 12))
        bills = [
            Option(
                f"{supplier['name']} no. {next(numbers)}",
                {"Service": supplier["service"], "Address": address, "Status": status},
                pence=dice.integer(*supplier["pence"]),
                text=f"Issued {day(today - age - dice.integer(0, 9))}",
                details={"Customer number": dice.code(9, "0123456789"), "Period": "One month"},
            )
            for supplier in suppliers
            for address in addresses
            for status, age in (("Unpaid", 3), ("Paid by card", 34))
        ]
        terms = {
            "service": dice.pick(suppliers)["service"].lower(),
            "address": dice.pick(addresses),
            "account": dice.pick(stock["accounts"]),
            "reference": f"{dice.code(3, 'BDHKRW')}{dice.integer(10_000, 99_999)}",
            "receipt": dice.pick(["on", "off"]),
        }
        earlier = [
            Record(
                f"{supplier['name']} no. {dice.integer(1000, 9999)}",
                f"Amount: {money(dice.integer(*supplier['pence']))} · Pay from: {dice.pick(stock['accounts'])}",
                day(today - 62 - 9 * place),
                "Sent",
            )
            for place, supplier in enumerate(dice.shuffled(suppliers * 2))
        ]
        return Drawn(
            terms,
            options={"bill": dice.shuffled(bills)},
            lists={"account": stock["accounts"]},
            kept={"payer": site["customer"]},
            records={"bill_payment": earlier},
        )


FLOW = PayABill()
