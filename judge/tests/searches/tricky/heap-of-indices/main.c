#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#define M 300000
int B[M][9],G[M],F[M],par[M],heap[M],hn,n;
void push(int x){int i=++hn;for(;i>1&&F[heap[i/2]]>F[x];i/=2)heap[i]=heap[i/2];heap[i]=x;}
int pop(){int r=heap[1],x=heap[hn--],i=1,c;while((c=2*i)<=hn){if(c<hn&&F[heap[c+1]]<F[heap[c]])c++;if(F[heap[c]]>=F[x])break;heap[i]=heap[c];i=c;}heap[i]=x;return r;}
int h(int k){int r=0;for(int i=0;i<9;i++)if(B[k][i])r+=abs((B[k][i]-1)/3-i/3)+abs((B[k][i]-1)%3-i%3);return r;}
int main(){for(int i=0;i<9;i++)scanf("%d",B[0]+i);F[0]=h(0);push(n++);
 while(hn&&n<M-5){int u=pop(),z=0;if(F[u]==G[u]){printf("%d\n",G[u]);break;}while(B[u][z])z++;
  for(int k=0;k<9;k++)if(abs(k/3-z/3)+abs(k%3-z%3)==1&&(!u||B[par[u]][k])){memcpy(B[n],B[u],36);B[n][z]=B[n][k];B[n][k]=0;par[n]=u;G[n]=G[u]+1;F[n]=G[n]+h(n);push(n++);}}}
