#include<iostream>
#include<string>
#include<map>
#include<set>
#include<vector>
using namespace std;
struct Info
{
	int g;
	int h;
	string last;//上一个状态
};
string aim = "135702684";
map<string, Info> all;
set<pair<int, string>> openset;//set自动排序，第一个就是f最小的
int cha(int a, int b)
{
	if (a > b)
		return a - b;
	else
		return b - a;
}
int Manhattan(string str)
{
	int m = 0;
	for (int i = 0; i < 9; i++)
	{
		for (int j = 0; j < 9; j++)
		{
			if (str[i] != '0' && str[i] == aim[j])
			{
				m = m + cha(i / 3, j / 3) + cha(i % 3, j % 3);
				break;
			}
		}
	}
	return m;
}
string Exchange(string str, int a, int b)
{
	char t = str[a];
	str[a] = str[b];
	str[b] = t;
	return str;
}
void Add(string str, int g, string last)
{
	if (all.find(str) != all.end())
	{
		if (all[str].g <= g)
			return;
		openset.erase(make_pair(all[str].g + all[str].h, str));//删掉旧的
	}
	Info info;
	info.g = g;
	info.h = Manhattan(str);
	info.last = last;
	all[str] = info;
	openset.insert(make_pair(info.g + info.h, str));
}
int main()
{
	string str;
	cin >> str;
	Add(str, 0, "");
	while (openset.size() != 0)
	{
		str = openset.begin()->second;
		openset.erase(openset.begin());
		int g = all[str].g;
		if (str == aim)
		{
			cout << g << endl;
			return 0;
		}
		int k = 0;
		for (int i = 0; i < 9; i++)
		{
			if (str[i] == '0')
				k = i;
		}
		int hang = k / 3, lie = k % 3;
		if (hang != 0) Add(Exchange(str, k, k - 3), g + 1, str);
		if (lie != 2) Add(Exchange(str, k, k + 1), g + 1, str);
		if (hang != 2) Add(Exchange(str, k, k + 3), g + 1, str);
		if (lie != 0) Add(Exchange(str, k, k - 1), g + 1, str);
	}
	return 0;
}
