import sys

GOAL = (0, 1, 2, 3, 4, 5, 6, 7, 8)


def bfs(start: tuple[int, ...]) -> list[str]:
    """Each search gives the blank's moves: Up, Down, Left or Right."""
    raise NotImplementedError


def dfs(start: tuple[int, ...]) -> list[str]:
    raise NotImplementedError


def ast(start: tuple[int, ...]) -> list[str]:
    raise NotImplementedError


if __name__ == "__main__":
    search = {"bfs": bfs, "dfs": dfs, "ast": ast}[sys.argv[1]]
    path = search(tuple(map(int, sys.argv[2].split(","))))
    with open("output.txt", "w") as output:
        print(f"path_to_goal: {path}", file=output)
        print(f"cost_of_path: {len(path)}", file=output)
