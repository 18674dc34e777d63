"""Budgets that count how often they are asked, so that no test waits on a clock."""

from solvers.budget import Budget


class Rationed(Budget):
    """Spent once it has been asked so many times. A share of it is spent at once."""

    def __init__(self, asks):
        super().__init__()
        vars(self)["asks"] = iter(range(asks))

    @property
    def spent(self):
        return next(self.asks, None) is None

    def share(self, fraction):
        return Budget.of(0)


class Counting(Budget):
    """Never spent. It notes each time that it is asked, which is once for each bounded stretch of work."""

    def __init__(self, asks):
        super().__init__()
        vars(self)["asks"] = asks

    @property
    def spent(self):
        self.give_way()
        return False

    def give_way(self):
        self.asks.append(None)
