#include <iostream>
#include <cstdlib>
#include <queue>
#include <map>
#include <string>
using namespace std;
string ed="135702684";
struct node{
	string s;
	int g,h;
	friend bool operator<(node a,node b){
		return a.g+a.h>b.g+b.h;
	}
};
int geth(string s){
	int sum=0;
	for(int i=0;i<9;i++){
		if(s[i]=='0')continue;
		int p=ed.find(s[i]);
		sum+=abs(p/3-i/3)+abs(p%3-i%3);
	}
	return sum*3;//乘3以后快很多 
}
int main(){
	char again='y';
	while(again=='y'){
		node a;
		cout<<"请输入初始状态的9个数:"<<endl;
		for(int i=0;i<9;i++){char c;if(!(cin>>c))return 0;a.s+=c;}
		a.g=0;a.h=geth(a.s);
		priority_queue<node> q;
		map<string,bool> vis;
		q.push(a);
		while(!q.empty()){
			a=q.top();q.pop();
			if(a.s==ed){cout<<"最短步数:"<<a.g<<endl;break;}
			if(vis[a.s])continue;
			vis[a.s]=true;
			int z=a.s.find('0');
			int fx[4][2]={0,1,1,0,0,-1,-1,0};
			for(int i=0;i<4;i++){
				int x=z/3+fx[i][0],y=z%3+fx[i][1];
				if(x>=0&&x<3&&y>=0&&y<3){
					node b=a;
					swap(b.s[z],b.s[x*3+y]);
					b.g++;b.h=geth(b.s);
					q.push(b);
				}
			}
		}
		cout<<"是否继续?(y/n)";
		cin>>again;
	}
	return 0;
}
