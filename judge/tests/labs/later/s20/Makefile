puzzle: main.cpp Board.cpp
	g++ -std=c++14 -O2 -o puzzle main.cpp Board.cpp
