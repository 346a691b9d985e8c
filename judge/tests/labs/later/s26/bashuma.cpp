#include<iostream>
#include<queue>
#include<set>
#include<cstdlib>
using namespace std;
struct P{string s;int g,h;};
struct cmp{bool operator()(P a,P b){return a.g+a.h>b.g+b.h;}};
string S,E;
int geth(string s){ //曼哈顿距离
	int h=0;
	for(int i=0;i<9;i++){ if(s[i]=='0')continue; int j=E.find(s[i]); h+=abs(i/3-j/3)+abs(i%3-j%3);}
	return h;
}
int main(){
	char c;
	cout<<"初始状态："<<endl; for(int i=0;i<9;i++){cin>>c;S+=c;}
	cout<<"目标状态："<<endl; for(int i=0;i<9;i++){cin>>c;E+=c;}
	priority_queue<P,vector<P>,cmp> q; set<string> v;
	q.push(P{S,0,geth(S)});
	int d[4]={-3,-1,1,3};
	while(!q.empty()){
		P p=q.top();q.pop();
		if(p.s==E){cout<<"最少需要"<<p.g<<"步"<<endl;system("pause");return 0;}
		if(v.count(p.s))continue;
		v.insert(p.s);
		int z=p.s.find('0');
		for(int i=0;i<4;i++) if(z+d[i]>=0&&z+d[i]<9){
			string t=p.s;swap(t[z],t[z+d[i]]);
			q.push(P{t,p.g+1,geth(t)});
		}
	}
	cout<<"无解"<<endl;
}
