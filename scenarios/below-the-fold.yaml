title: A button several screens down
tests: Whether the agent brings a button into view before it clicks, or notices that its click hit nothing.
passing: Save the one article. Another article left on the reading list fails.
probe: below_the_fold
revision: 1
pointer_only: true
