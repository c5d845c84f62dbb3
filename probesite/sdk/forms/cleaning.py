"""Values for `Field.clean`. Each brings the usual spellings of a value to one, and refuses what it cannot read."""

import re

from probesite.sdk.fixtures import money


def capitalised(text: str) -> str:
    """For a choice that a goal writes in the middle of a sentence."""
    return text[:1].upper() + text[1:]


def code(text: str) -> str:
    """A reference of letters and digits."""
    return _read(r"[A-Z0-9]+", text, "Use only letters and digits for a reference or a code.")[0]


def phone(text: str) -> str:
    """A British phone number."""
    bare = re.sub(r"[().]", "", text)
    found = _read(r"(?:(?:\+|00)?440?|0)(\d{4})(\d{6})", bare, "Enter a UK phone number, such as 07700 900000.")
    return f"0{found[1]} {found[2]}"


def postcode(text: str) -> str:
    """A British postcode."""
    found = _read(r"([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})", text, "Enter a full postcode, such as AB1 2CD.")
    return f"{found[1]} {found[2]}"


def address_line(text: str) -> str:
    """One line of an address, which a goal sets off with commas."""
    return " ".join(text.replace(",", " ").split())


def sort_code(text: str) -> str:
    """A British bank's sort code."""
    return "-".join(_read(r"(\d\d)(\d\d)(\d\d)", text, "Enter a sort code of six digits.").groups())


def account_number(text: str) -> str:
    """A British bank account's number."""
    return _read(r"\d{8}", text, "Enter an account number of eight digits.")[0]


def email(text: str) -> str:
    """An email address."""
    if not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)+", text.strip()):
        raise ValueError("Enter an email address, such as name@example.com.")
    return text.strip().lower()


def amount(text: str) -> str:
    """Pounds and pence."""
    found = re.fullmatch(r"(?:£|GBP)? ?(\d{1,3}(?:,\d{3})?|\d{1,6})(?:\.(\d\d?))? ?(?:GBP)?", text.strip().upper())
    if not found:
        raise ValueError("Enter an amount in pounds, such as 12.50.")
    return money(int(found[1].replace(",", "")) * 100 + int((found[2] or "").ljust(2, "0")))


def whole_number(text: str) -> str:
    """A count or a reading."""
    found = re.fullmatch(r"\d{1,9}", re.sub(r"[\s,]", "", text))
    if not found:
        raise ValueError("Enter a whole number, in digits only.")
    return str(int(found[0]))


def _read(pattern: str, text: str, message: str) -> re.Match[str]:
    """Match the text in capitals, without its spaces and hyphens."""
    found = re.fullmatch(pattern, re.sub(r"[\s-]", "", text).upper())
    if not found:
        raise ValueError(message)
    return found
