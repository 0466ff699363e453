"""How the book's build tells the kit that its output goes to the static site."""

FRAMES_VARIABLE = "COURSEKIT_FRAMES"  # the build sets it to a folder for the pictures
