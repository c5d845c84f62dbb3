"""Random walks over the scenarios, and an oracle that checks a verdict's sentence against what a walk did."""
