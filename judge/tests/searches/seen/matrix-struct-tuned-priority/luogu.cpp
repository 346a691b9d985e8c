#include<cstdio>
#include<cstdlib>
#include<queue>
#include<map>
using namespace std;
int tx[9]={1,0,0,0,1,2,2,2,1},ty[9]={1,0,1,2,2,2,1,0,0};
int dir[5]={0,1,0,-1,0};
struct node{
	int a[3][3];
	int x,y,g,f;
	int id()const{
		int r=0;
		for(int i=0;i<9;i++)r=r*9+a[i/3][i%3];
		return r;
	}
	int h()const{
		int r=0;
		for(int i=0;i<3;i++)
			for(int j=0;j<3;j++)
				if(a[i][j])r+=abs(i-tx[a[i][j]])+abs(j-ty[a[i][j]]);
		return r;
	}
	friend bool operator<(const node&p,const node&q){return p.f>q.f;}
}s,now,nxt;
priority_queue<node>q;
map<int,int>dis;
int main(){
	for(int i=0;i<3;i++)
		for(int j=0;j<3;j++){
			scanf("%1d",&s.a[i][j]);
			if(!s.a[i][j])s.x=i,s.y=j;
		}
	s.f=2*s.h();
	q.push(s);dis[s.id()]=0;
	while(q.size()){
		now=q.top();q.pop();
		if(now.g>dis[now.id()])continue;
		if(now.h()==0){printf("%d",now.g);return 0;}
		for(int k=0;k<4;k++){
			nxt=now;
			nxt.x+=dir[k];nxt.y+=dir[k+1];
			if(nxt.x<0||nxt.x>2||nxt.y<0||nxt.y>2)continue;
			swap(nxt.a[now.x][now.y],nxt.a[nxt.x][nxt.y]);
			nxt.g++;
			int w=nxt.id();
			if(dis.count(w)&&dis[w]<=nxt.g)continue;
			dis[w]=nxt.g;
			nxt.f=nxt.g+2*nxt.h();//乘2快很多
			q.push(nxt);
		}
	}
}
