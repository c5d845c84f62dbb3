"""The tasks of `shadow-dom`."""

from tests.support import CATALOG


def test_the_seed_chooses_the_role_and_its_side_and_the_invitee_is_new():
    seen = set()
    for seed in range(100):
        task = CATALOG.scenario("shadow-dom").task(seed)
        site, (invitation,) = task.content["site"], task.expected
        seen.add((invitation.subject, site["roles"].index(invitation.subject)))
        assert invitation.values["email"] not in str(site)
    assert len(seen) == 4
