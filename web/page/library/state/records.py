"""What the browser's store holds, and what has yet to reach it. `web/src/saving.ts` carries out the transactions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import count

from page.shell.effects import Record, Transaction


class Records:
    """Every record. One counts as `stored` only once the store has said so, and until then is `unwritten`."""

    def __init__(self) -> None:
        self.stored: dict[str, str] = {}
        self.unwritten: dict[str, Record] = {}
        self._to_send: list[str] = []
        self._failed: set[str] = set()
        self._to_delete: list[tuple[str, str]] = []
        self._sent: dict[int, Transaction] = {}
        self._tickets = count(1)
        self._folders: dict[str, list[str]] | None = None

    def head(self, key: str) -> str | None:
        return self.unwritten[key].head if key in self.unwritten else self.stored.get(key)

    @property
    def folders(self) -> Mapping[str, list[str]]:
        """Every key, under what comes before its last slash."""
        if self._folders is None:
            folders = defaultdict(list)
            for key in self.stored.keys() | self.unwritten.keys():
                folders[key.rpartition("/")[0]].append(key)
            self._folders = dict(folders)
        return self._folders

    @property
    def is_behind(self) -> bool:
        """Whether the store has refused something that it has not taken since."""
        return bool(self._failed)

    def is_refused(self, key: str) -> bool:
        return key in self._failed

    def take_in(self, heads: Mapping[str, str]) -> list[str]:
        """Learn what the store holds. Returns the keys that somebody else has written since last time."""
        ours = {(sent.put.key, sent.put.head) for sent in self._sent.values() if sent.put}
        news = [key for key, head in heads.items() if self.stored.get(key) != head and (key, head) not in ours]
        self.stored, self._folders = dict(heads), None
        return news

    def put(self, record: Record) -> None:
        if self.head(record.key) is None:
            self._folders = None
        self.unwritten[record.key] = record
        self._to_send.append(record.key)

    def delete(self, keys: Iterable[str]) -> None:
        """For good, and with nothing in their place: only the user may ask for that."""
        doomed = set(keys)
        on_the_way = [sent.put for sent in self._sent.values() if sent.put and sent.put.key in doomed]
        self._to_delete += [(key, self.stored[key]) for key in sorted(doomed & self.stored.keys())]
        self._to_delete += [(record.key, record.head) for record in on_the_way]
        for key in doomed:
            self.unwritten.pop(key, None)
        self._failed -= doomed
        self._folders = None

    def try_again(self) -> None:
        on_the_way = [sent.put for sent in self._sent.values()]
        self._to_send += [key for key in sorted(self._failed) if self.unwritten[key] not in on_the_way]

    def send(self, replaced_by: Callable[[str], Iterable[str]]) -> list[Transaction]:
        """What is to be done now, in order. `replaced_by` gives the stored keys that a key's record replaces."""
        transactions = []
        if self._to_delete:
            transactions.append(Transaction(next(self._tickets), None, tuple(self._to_delete)))
        for key in dict.fromkeys(self._to_send):
            if key in self.unwritten:
                deletes = tuple((old, self.stored[old]) for old in replaced_by(key))
                transactions.append(Transaction(next(self._tickets), self.unwritten[key], deletes))
        self._to_send, self._to_delete = [], []
        self._sent |= {transaction.ticket: transaction for transaction in transactions}
        return transactions

    def settle(self, ticket: int, committed: bool) -> None:
        """Hear how a transaction ended."""
        transaction = self._sent.pop(ticket)
        put = transaction.put
        is_latest = put is not None and self.unwritten.get(put.key) is put
        if not committed:
            if put and is_latest:
                self._failed.add(put.key)
            return
        for key, head in transaction.deletes:
            if self.stored.get(key) == head:
                del self.stored[key]
                self._folders = None
        if put:
            if self.head(put.key) is None:
                self._folders = None
            self.stored[put.key] = put.head
            if is_latest:
                del self.unwritten[put.key]
                self._failed.discard(put.key)
        self.try_again()
