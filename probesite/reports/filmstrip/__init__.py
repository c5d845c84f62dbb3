"""An episode as a row of pictures, one for each step."""
