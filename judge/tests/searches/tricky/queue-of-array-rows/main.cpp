#include<cstdio>
#include<cstring>
typedef int State[9];
State st[400000],goal={1,3,5,7,0,2,6,8,4};int dist[400000],vis[362880],fact[9]={1,1,2,6,24,120,720,5040,40320};
int ins(int s){int c=0;for(int i=0;i<9;i++){int n=0;for(int j=i+1;j<9;j++)n+=st[s][j]<st[s][i];c+=fact[8-i]*n;}return vis[c]?0:vis[c]=1;}
int main(){for(int i=0;i<9;i++)scanf("%1d",&st[1][i]);int head=1,tail=2;ins(1);
 do{ if(!memcmp(goal,st[head],36))goto out;
  {int z=0;while(st[head][z])z++;
  for(int d=0;d<4;d++){int x=z/3+"0211"[d]-'1',y=z%3+"1102"[d]-'1';if(x<0||y<0||x>2||y>2)continue;
   memcpy(st[tail],st[head],36);st[tail][z]=st[tail][x*3+y];st[tail][x*3+y]=0;dist[tail]=dist[head]+1;if(ins(tail))tail++;}}
 }while(++head<tail);
out:printf("%d\n",dist[head]);}
