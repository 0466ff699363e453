"""Hand a picture to whoever paints it."""

from coursekit._base.pictures import Picture, screen


def show(picture: Picture) -> None:
    receive = screen.get()
    if receive:
        receive(picture)
        return
    from coursekit.notebook.painting import display_picture  # needs Matplotlib

    display_picture(picture)
