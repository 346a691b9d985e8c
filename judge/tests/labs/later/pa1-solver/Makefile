CXXFLAGS = -std=c++14 -Wall -O2

puzzle: main.cpp Board.cpp Board.h
	g++ $(CXXFLAGS) -o puzzle main.cpp Board.cpp

clean:
	rm -f puzzle
