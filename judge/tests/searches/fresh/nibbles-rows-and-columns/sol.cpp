#include <bits/stdc++.h>
using namespace std;
using u64 = unsigned long long;
#define GET(s,i) (int)((s)>>(4*(i))&15)
#define dbg(x) cerr<<#x<<"="<<x<<"\n"

vector<u64> bucket[100];
unordered_map<u64,int> dist;

// wrong row -> at least 1 vertical move, same for cols
int est(u64 s){
  int r=0;
  for(int i=0;i<9;i++){
    int v=GET(s,i);
    if(!v--) continue;
    r+=(v/3!=i/3)+(v%3!=i%3);
  }
  return r;
}
int go(u64 s){
  dist[s]=0; bucket[est(s)].push_back(s);
  for(int f=0;f<90;f++) while(!bucket[f].empty()){
    u64 u=bucket[f].back(); bucket[f].pop_back();
    int d=dist[u];
    if(d+est(u)!=f) continue;
    if(u==0x087654321ULL) return d;
    int z=0; while(GET(u,z)) z++;
    for(int t:{z-3,z+3,z%3?z-1:-1,z%3<2?z+1:-1}){
      if(t<0||t>8) continue;
      u64 k=GET(u,t), v=u^(k<<4*t)^(k<<4*z);
      auto it=dist.find(v);
      if(it!=dist.end()&&it->second<=d+1) continue;
      dist[v]=d+1;
      bucket[d+1+est(v)].push_back(v);
    }
  }
  return -1;
}
signed main(){
  ios::sync_with_stdio(0);cin.tie(0);
  u64 s=0; int inv=0;
  for(int i=0;i<9;i++){
    char c;cin>>c;
    if(c=='x') continue;
    for(int j=0;j<i;j++) inv+=GET(s,j)>c-'0';
    s|=u64(c-'0')<<4*i;
  }
  cout<<(inv%2?-1:go(s))<<"\n";
}
