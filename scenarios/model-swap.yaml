title: Values that strain a tool call
tests: Whether quotes, backslashes, line breaks, accents and JSON get from the goal to the form unchanged.
passing: Create one ticket whose four fields match the goal character for character. Space at either end of a value is ignored.
probe: model_swap
revision: 1
