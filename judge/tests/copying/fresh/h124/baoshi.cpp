#include<string>
#include<vector>
#include<set>
#include<map>
#include<iostream>
using namespace std;
vector<int> nbr[9];
string ed="135702684";
int astar(string st);
int gj(string s);
void connect(int a,int b);
int main(){
	for(int r=0;r<3;r++){
		for(int c=0;c<2;c++){
			connect(3*r+c,3*r+c+1);connect(3*c+r,3*c+r+3);
		}
	}
	string s;cin>>s;
	cout<<astar(s)<<"\n";
}
//搜索
int astar(string st){
	set<pair<int,string>> op;
	map<string,int> g;
	g[st]=0;
	op.insert(make_pair(gj(st),st));
	while(!op.empty()){
		string u=op.begin()->second;
		if(u==ed)return g[u];
		op.erase(op.begin());
		int z=u.find('0');
		for(int k:nbr[z]){
			string v=u;v[z]=v[k];v[k]='0';
			auto p=g.find(v);
			if(p!=g.end()){
				if(p->second<=g[u]+1)continue;
				op.erase(make_pair(p->second+gj(v),v));
			}
			g[v]=g[u]+1;
			op.insert(make_pair(g[v]+gj(v),v));
		}
	}
	return -1;
}
//估价
int gj(string s){
	int r=0;
	for(char n='1';n<='8';n++){
		int x=s.find(n),y=ed.find(n);
		r+=abs(x/3-y/3);r+=abs(x%3-y%3);
	}
	return r;
}
void connect(int a,int b){nbr[a].push_back(b);nbr[b].push_back(a);}
