while True:
    input()
    moves = [input() for _ in range(int(input()))]
    print(moves[len(moves) // 2], flush=True)
