"""The best tree in a graph of scored arcs, by Chu, Liu and Edmonds' algorithm."""

from collections.abc import Mapping, Sequence

_Arc = tuple[int, int]
"""A head and its dependent."""


def best_heads(candidates: Sequence[Mapping[int, float]]) -> list[int]:
    """Each word's head in the tree of the highest total, given the score of each head that it may have.

    Words count from 1, and each must have the root, 0, among its candidates. The first of equal ones is preferred.
    """
    size = len(candidates) + 1
    entering: list[dict[_Arc, float]] = [{}]
    entering += [{(head, word): score for head, score in heads.items()} for word, heads in enumerate(candidates, 1)]
    # A cycle becomes a new node that holds its members. `top` is each word's outermost node.
    holder, top, words = [0] * size, list(range(size)), [[word] for word in range(size)]
    chosen: dict[int, _Arc] = {}
    rooted = {0}
    for start in range(1, size):
        path = dict.fromkeys([top[start]])
        while (node := next(reversed(path))) not in rooted:
            arcs = entering[node] = {arc: score for arc, score in entering[node].items() if top[arc[0]] != node}
            chosen[node] = max(arcs, key=arcs.__getitem__)
            if (head := top[chosen[node][0]]) in path:
                cycle = [path.popitem()[0]]
                while cycle[-1] != head:
                    cycle.append(path.popitem()[0])
                head = len(entering)
                entering.append(
                    {arc: score - entering[n][chosen[n]] for n in cycle[::-1] for arc, score in entering[n].items()}
                )
                holder.append(0)
                words.append([word for member in cycle for word in words[member]])
                for member in cycle:
                    holder[member], entering[member], words[member] = head, {}, []
                for word in words[head]:
                    top[word] = head
            path[head] = None
        rooted.update(path)

    heads, entered = [0] * size, set()
    for node in range(len(entering) - 1, 0, -1):
        if node not in entered:
            head, inner = chosen[node]
            heads[inner] = head
            while inner != node:  # this arc takes the place of the one that closed each cycle on the way
                entered.add(inner)
                inner = holder[inner]
    return heads[1:]
