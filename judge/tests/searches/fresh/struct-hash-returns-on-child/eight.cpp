#include<stdio.h>
#include<string.h>
#include<stdlib.h>
#include<queue>
using namespace std;
struct node{
	char mz[3][3];
	int x,y,g,h,hs;
	bool operator<(const node &b)const{
		return g+h!=b.g+b.h?g+h>b.g+b.h:g<b.g;
	}
}s,u,v;
int jc[9]={40320,5040,720,120,24,6,2,1,1};
int best[370000],pre[370000];
char how[370000];
int way[4][2]={0,1,0,-1,1,0,-1,0};
int nx;
int get_hash(node e){
	char *p=&e.mz[0][0];int r=0;nx=0;
	for(int i=0;i<9;i++)for(int j=i+1;j<9;j++)
		if(p[j]<p[i]){r+=jc[i];if(p[i]!=9)nx++;}
	return r;
}
int get_h(node e){
	int r=0;
	for(int i=0;i<3;i++)for(int j=0;j<3;j++)
		if(e.mz[i][j]!=9)r+=abs(i-(e.mz[i][j]-1)/3)+abs(j-(e.mz[i][j]-1)%3);
	return r;
}
void astar(){
	priority_queue<node>q;
	memset(best,0x3f,sizeof(best));
	best[s.hs]=0;q.push(s);
	while(!q.empty()){
		u=q.top();q.pop();
		if(u.g>best[u.hs])continue;
		for(int i=0;i<4;i++){
			v=u;v.x+=way[i][0];v.y+=way[i][1];
			if(v.x<0||v.y<0||v.x>2||v.y>2)continue;
			v.mz[u.x][u.y]=v.mz[v.x][v.y];v.mz[v.x][v.y]=9;
			v.hs=get_hash(v);v.g++;
			if(v.g>=best[v.hs])continue;
			best[v.hs]=v.g;pre[v.hs]=u.hs;how[v.hs]="rldu"[i];
			if(v.hs==0)return;//找到了
			v.h=get_h(v);
			q.push(v);
		}
	}
}
void pr(int k){if(k==s.hs)return;pr(pre[k]);putchar(how[k]);}
int main(){
	char t[5];
	for(int i=0;i<3;i++)for(int j=0;j<3;j++){
		scanf("%s",t);
		if(t[0]=='x')s.mz[i][j]=9,s.x=i,s.y=j;
		else s.mz[i][j]=t[0]-48;
	}
	s.hs=get_hash(s);s.h=get_h(s);
	if(nx&1){puts("unsolvable");return 0;}
	if(s.hs)astar();
	pr(0);puts("");
	return 0;
}
