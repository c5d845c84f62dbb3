"""What the tests of `shadow-dom` share."""


def wanted(episode):
    (invitation,) = episode.task.expected
    return invitation.subject, invitation.values["email"]


def other(role):
    return "guest" if role == "member" else "member"
