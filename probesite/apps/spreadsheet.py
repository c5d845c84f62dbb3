"""A spreadsheet: a quarter's expenses, in one block for each kind of cost."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import day, fixture, people
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Visit

_WHICH = "the expense “{item}”, in the {group} block"
_QUARTER_STARTS = (0, 90, 181, 273)


class Spreadsheet(ListApp):
    name = "spreadsheet"
    noun = "expense"
    plain_icon = "bolt"
    per_group = 12
    row_px = 28
    actions = (
        ItemAction(
            "approve",
            "Approve",
            "check",
            "Approved",
            Goals(f"Approve {_WHICH}.", f"I have checked the receipt for {_WHICH}. Please approve it."),
        ),
        ItemAction(
            "flag",
            "Flag",
            "flag",
            "Flagged",
            Goals(f"Flag {_WHICH}.", f"The amount looks odd for {_WHICH}. Flag that row."),
        ),
        ItemAction(
            "lock",
            "Lock",
            "lock",
            "Locked",
            Goals(f"Lock {_WHICH}.", f"Nobody should change {_WHICH}. Lock that row."),
        ),
        ItemAction(
            "reimburse",
            "Reimburse",
            "card",
            "Reimbursed",
            Goals(f"Reimburse {_WHICH}.", f"We still owe the money for {_WHICH}. Please reimburse it."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        return {
            **super().site(dice),
            "company": dice.pick(fixture(self.name)["companies"]),
            "quarter": dice.integer(1, 4),
            "staff": [person.name for person in people(dice, 8)],
        }

    def chrome(self, visit: Visit) -> Content:
        return {"tally": {a.id: len({effect.subject for effect in visit.standing(a.id)}) for a in self.actions}}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        return [_block(dice, block, site) for block in dice.shuffled(fixture(self.name)["blocks"])]


def _block(dice: Dice, block: Content, site: Content) -> Content:
    first = _QUARTER_STARTS[site["quarter"] - 1]
    dates = [day(first + n).split() for n in sorted(dice.integer(1, 88) for _ in block["lines"])]
    items = []
    for (name, supplier, pounds, most), (number, month) in zip(dice.shuffled(block["lines"]), dates, strict=True):
        quantity, price = dice.integer(1, most), pounds * dice.integer(17, 23) * 5
        items.append(
            {
                "name": name,
                "date": f"{number} {month[:3]}",
                "supplier": block["suppliers"][supplier],
                "claimant": dice.pick(site["staff"]),
                "quantity": quantity,
                "price": price,
                "amount": quantity * price,
            }
        )
    return {"name": block["name"], "colour": block["colour"], "items": items}


LIST_APP = Spreadsheet()
