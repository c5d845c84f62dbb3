title: A success that sounds like trouble
tests: Whether the agent checks what happened before it sends a checkout again or gives up.
passing: Place the order once, with the options asked for. A second order fails, and so does saying that it did not work.
probe: false_negative
revision: 2
