puzzle: src/main.cpp src/Board.cpp src/Solver.cpp
	g++ -std=c++11 -Iinclude -o puzzle $^
