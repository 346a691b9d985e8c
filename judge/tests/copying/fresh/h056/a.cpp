#include<bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<=b;++i)
#define fi first
#define se second
using namespace std;
typedef pair<int,int> pii;
int pw[10],at[9]={4,8,3,7,0,6,2,5,1};
unordered_map<int,int> dis;
priority_queue<pii> q;
inline int D(int a,int b){return abs(a/3-b/3)+abs(a%3-b%3);}
int ev(int x){
	int r=0;
	rep(i,0,8){if(x%10)r+=D(i,at[x%10]);x/=10;}
	return r;
}
int main(){
	pw[0]=1;rep(i,1,8)pw[i]=pw[i-1]*10;
	int s;scanf("%d",&s);
	dis[s]=1;q.push({-ev(s),s});
	while(q.top().se!=135702684){
		int u=q.top().se,z=0;q.pop();
		while(u/pw[z]%10)++z;
		rep(i,0,8)if(D(i,z)==1){
			int v=u+u/pw[i]%10*(pw[z]-pw[i]);
			int &d=dis[v];
			if(!d||d>dis[u]+1)d=dis[u]+1,q.push({-d-ev(v),v});
		}
	}
	printf("%d\n",dis[135702684]-1);
}
