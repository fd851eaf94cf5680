from narrow_escape.core.bots import Lookout
from narrow_escape.games.temple_run.coach import coach
from tests.games.temple_run.table import M, Table


def odds_of_stopping(runners):
    table = Table(runners=runners, monkey=1)
    table.start(M, M, M)
    return coach(Lookout(table.match).sight(0), {})


def test_the_coach_does_not_count_a_stop_that_wins_as_being_eaten():
    assert odds_of_stopping((4, 3)) == {"obstacle": 0, "powerup": 0, "eaten": 0}
    assert odds_of_stopping((3, 4)) == {"obstacle": 0, "powerup": 0, "eaten": 1}
