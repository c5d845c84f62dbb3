title: A saved page behind every obstacle that one can have
page: invoices.html
goal: Download the invoice for March.
target: "#march"
obstacles: [popup, draggable, delayed]
