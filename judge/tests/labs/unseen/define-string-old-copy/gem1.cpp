// 第一版，只算了启发函数，完整的在gem2
#include <iostream>
#include <string>
using namespace std;

int main() {
	string s = "150732684", m = "135702684";
	int buzaiwei = 0;
	for (int a = 0; a < 9; a++)
		if (s[a] != '0' && s[a] != m[a]) buzaiwei++;
	cout << "h=" << buzaiwei << endl;
	return 0;
}
