from tests.app.everyday import hasty_coach, set_day

__all__ = ["hasty_coach", "set_day"]
