"""What a pupil types at their link: saving it, reading it, and handing it in."""
