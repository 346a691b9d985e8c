#include<cstdio>
#include<queue>
#include<map>
#include<algorithm>
#define rep(i,l,r) for(int i=(l);i<=(r);++i)
using namespace std;
const int T=135702684;
const int to[9]={4,0,5,1,8,2,6,3,7};
int pw[9],S;
map<int,int>dis;
struct node{
	int s,g,h;
	bool operator<(const node&o)const{
		if(g+h!=o.g+o.h)return g+h>o.g+o.h;
		return h>o.h;
	}
};
priority_queue<node>q;
inline int dig(int s,int p){return s/pw[p]%10;}
inline int ab(int x){return x<0?-x:x;}
inline int md(int a,int b){return ab(a/3-b/3)+ab(a%3-b%3);}
void go(const node&u,int z,int p){
	int c=dig(u.s,p);
	int v=u.s+c*(pw[z]-pw[p]);
	map<int,int>::iterator it=dis.find(v);
	if(it!=dis.end()&&it->second<=u.g+1)return;
	dis[v]=u.g+1;
	//只有一个数动了，h增量更新
	node w={v,u.g+1,u.h-md(p,to[c])+md(z,to[c])};
	q.push(w);
}
int main(){
	pw[8]=1;
	for(int i=7;~i;--i)pw[i]=pw[i+1]*10;
	scanf("%d",&S);
	node st={S,0,0};
	rep(i,0,8)if(dig(S,i))st.h+=md(i,to[dig(S,i)]);
	dis[S]=0;q.push(st);
	while(!q.empty()){
		node u=q.top();q.pop();
		if(u.g!=dis[u.s])continue;
		if(u.s==T)return printf("%d\n",u.g),0;
		int z=0;
		while(dig(u.s,z))++z;
		if(z>2)go(u,z,z-3);
		if(z<6)go(u,z,z+3);
		if(z%3)go(u,z,z-1);
		if(z%3<2)go(u,z,z+1);
	}
	puts("-1");
	return 0;
}
