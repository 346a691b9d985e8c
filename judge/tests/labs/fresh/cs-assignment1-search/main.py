import argparse

from npuzzle.board import Board
from npuzzle.heuristics import HEURISTICS
from npuzzle.search import astar


def main() -> None:
    ap = argparse.ArgumentParser(description="8-puzzle solver")
    ap.add_argument("--start", required=True, help="comma separated tiles, 0 is the blank")
    ap.add_argument("--heuristic", choices=sorted(HEURISTICS), default="manhattan")
    ap.add_argument("-v", "--verbose", action="store_true")
    args = ap.parse_args()

    board = Board.parse(args.start)
    result = astar(board, HEURISTICS[args.heuristic])
    print(f"path_to_goal: {result.actions}")
    print(f"cost_of_path: {len(result.actions)}")
    print(f"nodes_expanded: {result.expanded}")
    print(f"max_fringe_size: {result.max_fringe}")
    if args.verbose:
        for action in result.actions:
            board = dict(board.successors())[action]
            print(board, end="\n\n")


if __name__ == "__main__":
    main()
