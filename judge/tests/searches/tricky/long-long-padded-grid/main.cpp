#include<bits/stdc++.h>
#define int long long
#define rep(i,a,b) for(register int i=a;i<=b;++i)
using namespace std;
int ans[4][4]={{0,0,0,0},{0,1,2,3},{0,8,0,4},{0,7,6,5}},a[5][5],k,judge,nx[]={0,1,-1,0},ny[]={1,0,0,-1};
inline int check(){rep(i,1,3)rep(j,1,3)if(ans[i][j]!=a[i][j])return 0;return 1;}
inline int H(){int c=0;rep(i,1,3)rep(j,1,3)c+=ans[i][j]!=a[i][j];return c;}
void A_star(int step,int x,int y,int pre){
    if(step==k){if(check())judge=1;return;}
    if(judge)return;
    rep(i,0,3){int X=x+nx[i],Y=y+ny[i];
        if(X<1||X>3||Y<1||Y>3||pre+i==3)continue;
        swap(a[x][y],a[X][Y]);if(step+1+H()-1<=k&&!judge)A_star(step+1,X,Y,i);swap(a[x][y],a[X][Y]);}
}
signed main(){char s[15];int x,y;scanf("%s",s);
    rep(i,0,8){a[i/3+1][i%3+1]=s[i]-'0';if(s[i]=='0')x=i/3+1,y=i%3+1;}
    if(check())return puts("0"),0;
    while(++k){A_star(0,x,y,-1);if(judge){printf("%lld",k);break;}}
}
